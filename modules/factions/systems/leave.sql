WITH asked AS MATERIALIZED (
    SELECT kind, actor, detail = 'forever' OR NOT EXISTS (SELECT FROM guild_members
                                                          WHERE character_id = actor AND rank = 3) AS goes_ahead
    FROM batch
)
SELECT done.kind, actor, guild_name AS guild, game.member_name(actor) AS who, heir, audience
FROM (SELECT actor FROM asked WHERE kind = 'leave_guild' OFFSET 0) AS leavers, game.leave_guild(actor) AS done
UNION ALL
SELECT done.kind, actor, guild_name, game.member_name(actor), NULL, audience
FROM (SELECT actor FROM asked WHERE kind = 'disband_guild' AND goes_ahead OFFSET 0) AS leaders,
     game.disband_guild(actor, 3) AS done
UNION ALL
SELECT 'disband_unconfirmed', actor, NULL, NULL, NULL, NULL FROM asked WHERE kind = 'disband_guild' AND NOT goes_ahead
