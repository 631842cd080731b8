WITH asked AS MATERIALIZED (
    SELECT kind, actor, character_id AS member, game.after_first_word(text) AS wanted
    FROM batch LEFT JOIN accounts ON game.lower(name) = game.first_word(text)
),
outcomes AS MATERIALIZED (
    SELECT done.kind, actor, wanted AS guild, audience
    FROM (SELECT * FROM asked WHERE kind = 'rename_guild' OFFSET 0) AS renames,
         game.rename_guild(member, wanted, actor) AS done
    UNION ALL
    SELECT done.kind, actor, guild_name, audience
    FROM (SELECT * FROM asked WHERE kind = 'close_guild' OFFSET 0) AS closures, game.disband_guild(member, 1) AS done
)
SELECT CASE kind WHEN 'no_guild' THEN 'no_guild_of_theirs' ELSE kind END AS kind, actor, guild,
       game.member_name(actor) AS who, audience
FROM outcomes
