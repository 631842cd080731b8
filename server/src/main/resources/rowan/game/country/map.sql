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
    marks AS MATERIALIZED (
        -- What has no name goes by its type. A person's letter is a capital.
        SELECT x, y, coalesce(name, type) AS label, 'thing' AS variant,
               CASE WHEN player.entity_id IS NULL THEN 2 ELSE 1 END AS precedence,
               coalesce(CASE WHEN player.entity_id IS NULL THEN initial ELSE upper(initial) END, '?') AS mark
        FROM game.things_around(place, at_x, at_y, sight) AS near
        LEFT JOIN name_components USING (entity_id)
        LEFT JOIN noun_components USING (entity_id)
        LEFT JOIN type_components USING (entity_id)
        LEFT JOIN player_components AS player USING (entity_id),
        substring(game.fold(coalesce(words[1], type, name)) FROM '[a-z]') AS initial
        WHERE near.entity_id <> actor AND ((x, y) <> (at_x, at_y) OR name IS NULL)
        UNION ALL
        SELECT x, y, direction, 'exit', 3, '>' FROM portal_components
        WHERE room_id = place AND is_enabled AND game.steps(x - at_x, y - at_y) BETWEEN 1 AND sight AND x IS NOT NULL
    ),
    entries AS (
        SELECT *, row_number() OVER (ORDER BY steps, precedence, y DESC, x, label) AS rank
        FROM (SELECT *, count(*) AS count, game.steps(x - at_x, y - at_y) AS steps
              FROM marks GROUP BY x, y, label, variant, precedence, mark) AS grouped
    ),
    picture AS (
        SELECT y, '  ' || string_agg(CASE WHEN (x, y) = (at_x, at_y) THEN '@' ELSE coalesce(
                      (SELECT mark FROM entries WHERE (x, y) = (ground.x, ground.y) ORDER BY rank LIMIT 1),
                      symbol) END, ' ' ORDER BY x) AS line
        FROM ground WHERE wants_map GROUP BY y
    )
    SELECT 0 AS rank, 'map_seen' AS kind, CASE WHEN name IS NULL THEN 'plain' END AS variant,
           ARRAY(SELECT line FROM picture ORDER BY y DESC) AS picture,
           ARRAY(SELECT DISTINCT (symbol || ' ' || name) COLLATE "C" FROM ground
                 WHERE wants_map AND name IS NOT NULL ORDER BY 1) AS terrains,
           name AS terrain, description, at_x AS x, at_y AS y,
           NULL AS mark, NULL AS label, NULL::bigint AS count, NULL::integer AS steps, NULL AS bearing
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
