-- A channel keeps its last 50 lines.
WITH attempts AS (
    SELECT actor, detail, text, channel, staff_only,
           CASE WHEN channel IS NULL THEN 'no_such_channel'
                WHEN text = '' THEN 'history_wanted'
                WHEN NOT is_joined THEN 'not_on_channel'
                ELSE 'chatted'
           END AS result
    FROM batch LEFT JOIN game.channel_access ON character_id = actor AND channel = detail
),
busy AS MATERIALIZED (
    SELECT channel, count(*) AS added,
           (SELECT coalesce(max(number), 0) FROM channel_lines WHERE channel = attempts.channel) AS last_number,
           ARRAY(SELECT entity_id FROM online_components
                 WHERE (SELECT is_joined FROM game.channel_access
                        WHERE character_id = entity_id AND channel = attempts.channel)) AS listeners
    FROM attempts WHERE result = 'chatted' GROUP BY channel
),
numbered AS (
    SELECT channel, actor, text, staff_only, last_number + added AS newest,
           last_number + row_number() OVER (PARTITION BY channel ORDER BY actor) AS number
    FROM attempts JOIN busy USING (channel) WHERE result = 'chatted'
),
kept AS (
    INSERT INTO channel_lines
    SELECT channel, numbered.number, actor, name, text, now_ms, staff_only
    FROM numbered JOIN accounts ON character_id = actor, tick WHERE numbered.number > newest - 50
),
forgotten AS (
    DELETE FROM channel_lines AS line USING busy
    WHERE line.channel = busy.channel AND number <= last_number + added - 50
)
SELECT result AS kind, actor, detail, text, channel, CASE WHEN detail = '' THEN 'unnamed' END AS variant,
       CASE WHEN result = 'chatted' THEN listeners END AS audience
FROM attempts LEFT JOIN busy USING (channel)
ORDER BY actor
