SELECT 'channels_listed' AS kind, actor, rows, CASE WHEN rows IS NULL THEN 'none' END AS variant
FROM batch,
LATERAL (
    SELECT array_agg(format('  %s  %-3s  %s', rpad(channel, width), CASE WHEN is_joined THEN 'on' ELSE 'off' END,
                            description) ORDER BY channel) AS rows
    FROM (SELECT *, max(length(channel)) OVER () AS width FROM game.channel_access WHERE character_id = actor) AS own
) AS listed
