-- An answer can come long after its question, when the actor leads another guild or none. It then changes nothing.
WITH answers AS MATERIALIZED (
    SELECT kind, actor, target,
           coalesce(amount = 1 AND own.rank = 3 AND own.guild = CASE kind WHEN 'confirm_disbanding' THEN detail
               ELSE (SELECT guild FROM guild_members WHERE character_id = target) END, false) AS goes_ahead
    FROM batch LEFT JOIN guild_members AS own ON own.character_id = actor
)
SELECT done.kind, actor, target, NULL AS variant, guild_name AS guild, game.member_name(actor) AS who, NULL AS whom,
       audience
FROM (SELECT * FROM answers WHERE goes_ahead AND kind = 'confirm_disbanding' OFFSET 0) AS closures,
     game.disband_guild(actor, 3) AS done
UNION ALL
SELECT done.kind, actor, target, variant, guild_name, game.member_name(actor), game.member_name(target), audience
FROM (SELECT * FROM answers WHERE goes_ahead AND kind = 'confirm_handover' OFFSET 0) AS handovers,
     game.manage_guild(handovers.kind, actor, target) AS done
UNION ALL
SELECT 'guild_unchanged', actor, NULL, NULL, NULL, NULL, NULL, NULL FROM answers WHERE NOT goes_ahead
