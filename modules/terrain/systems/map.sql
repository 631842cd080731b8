-- Draws what each viewer has in sight: the map, its terrains, and then the nearest things and ways out.
WITH viewers AS MATERIALIZED (
    SELECT actor, kind = 'survey' AS wants_map, holder_id AS place, game.cell(x) AS at_x, game.cell(y) AS at_y, sight
    FROM batch
    JOIN position_components AS own ON own.entity_id = actor
    JOIN country_components AS country ON country.entity_id = holder_id
    WHERE EXISTS (SELECT FROM player_components WHERE entity_id = actor)
)
SELECT lines.kind, actor, variant, picture, terrains, terrain, description, x, y, mark, label, count, steps, bearing
FROM viewers,
LATERAL (
    WITH ground AS MATERIALIZED (
        SELECT cell.*, name, description
        FROM game.terrain_in(place, at_x - sight, at_y - sight, at_x + sight, at_y + sight) AS cell
        LEFT JOIN terrain_components AS terrain ON country_id = place AND terrain.symbol = cell.symbol
    ),
    entries AS MATERIALIZED (SELECT * FROM game.marks_around(actor, place, at_x, at_y, sight)),
    picture AS (
        SELECT y, '  ' || string_agg(CASE WHEN (x, y) = (at_x, at_y) THEN '@' ELSE coalesce(
                      (SELECT mark FROM entries WHERE (x, y) = (ground.x, ground.y) ORDER BY rank LIMIT 1),
                      symbol) END, ' ' ORDER BY x) AS line
        FROM ground WHERE wants_map GROUP BY y
    )
    SELECT -1 AS rank, 'map_drawn' AS kind, NULL AS variant,
           ARRAY(SELECT line FROM picture ORDER BY y DESC) AS picture,
           ARRAY(SELECT DISTINCT (symbol || ' ' || name) COLLATE "C" FROM ground
                 WHERE name IS NOT NULL ORDER BY 1) AS terrains,
           NULL AS terrain, NULL AS description, NULL::integer AS x, NULL::integer AS y,
           NULL AS mark, NULL AS label, NULL::bigint AS count, NULL::integer AS steps, NULL AS bearing
    WHERE wants_map
    UNION ALL
    SELECT 0, 'map_seen', CASE WHEN name IS NULL THEN 'plain' END,
           NULL, NULL, name, description, at_x, at_y, NULL, NULL, NULL, NULL, NULL
    FROM (SELECT) AS always LEFT JOIN ground ON (x, y) = (at_x, at_y)
    UNION ALL
    SELECT rank, 'mark_seen',
           CASE WHEN label IS NULL THEN 'nameless' ELSE variant END || CASE WHEN steps = 0 THEN '_here' ELSE '' END,
           NULL, NULL, NULL, NULL, NULL, NULL,
           mark, label || CASE WHEN count > 1 THEN ' (x' || count || ')' ELSE '' END, NULL, steps,
           game.bearing(x - at_x, y - at_y)
    FROM entries WHERE rank <= 12
    UNION ALL
    SELECT 13, 'marks_unlisted', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, sum(count)::bigint, NULL, NULL
    FROM entries WHERE rank > 12 HAVING count(*) > 0
) AS lines
ORDER BY actor, rank
