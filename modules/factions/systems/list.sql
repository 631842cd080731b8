-- A name is its author's words, so it is kept from those who may not hear them. Staff see every one.
WITH listed AS MATERIALIZED (SELECT * FROM game.guilds_listed() WITH ORDINALITY)
SELECT 'guilds_listed' AS kind, actor, 0::bigint AS line,
       CASE WHEN NOT EXISTS (TABLE listed) THEN 'none' END AS variant,
       NULL AS guild, NULL AS who, NULL::bigint AS count, NULL::bigint AS spoken_by
FROM batch
UNION ALL
SELECT 'guild_listed', actor, ordinality, NULL, guild_name, leader, count,
       CASE WHEN NOT (SELECT game.is_staff(role) FROM accounts WHERE character_id = actor) THEN author END
FROM batch, listed
ORDER BY actor, line
