WITH attempts AS (
    SELECT actor, detail, channel, kind = 'join_channel' AS joins
    FROM batch LEFT JOIN game.channel_access ON character_id = actor AND channel = detail
),
chosen AS (
    INSERT INTO channel_choices SELECT actor, channel, joins FROM attempts WHERE channel IS NOT NULL
    ON CONFLICT (character_id, channel) DO UPDATE SET is_joined = excluded.is_joined
)
SELECT CASE WHEN channel IS NULL THEN 'no_such_channel' WHEN joins THEN 'channel_joined' ELSE 'channel_left'
       END AS kind,
       actor, detail, CASE WHEN detail = '' THEN 'unnamed' END AS variant
FROM attempts
