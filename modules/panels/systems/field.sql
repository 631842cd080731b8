WITH viewers AS MATERIALIZED (
    SELECT actor, holder_id AS place, game.cell(x) AS at_x, game.cell(y) AS at_y,
           CASE WHEN game.is_lit(holder_id) THEN sight ELSE 0 END AS sight
    FROM batch
    JOIN position_components AS own ON own.entity_id = actor
    JOIN country_components AS country ON country.entity_id = holder_id
)
SELECT 'data' AS kind, ARRAY[actor] AS audience, 'Rowan.Field' AS detail, (
    WITH marks AS MATERIALIZED (SELECT * FROM game.marks_around(actor, place, at_x, at_y, sight)),
    cells AS MATERIALIZED (
        SELECT cell.x, cell.y,
               CASE WHEN (cell.x, cell.y) = (at_x, at_y) THEN '@' ELSE coalesce(mark, cell.symbol) END AS symbol,
               CASE WHEN (cell.x, cell.y) <> (at_x, at_y) THEN coalesce(label, name) END AS label
        FROM game.terrain_in(place, at_x - sight, at_y - sight, at_x + sight, at_y + sight) AS cell
        LEFT JOIN terrain_components AS terrain ON country_id = place AND terrain.symbol = cell.symbol
        LEFT JOIN LATERAL (SELECT * FROM marks WHERE (x, y) = (cell.x, cell.y) ORDER BY rank LIMIT 1) AS top ON true
    )
    SELECT json_build_object(
        'x', at_x, 'y', at_y,
        'rows', ARRAY(SELECT string_agg(symbol, '' ORDER BY x) FROM cells GROUP BY y ORDER BY y DESC),
        'legend', (SELECT coalesce(json_object_agg(symbol, labels ORDER BY symbol COLLATE "C"), '{}')
                   FROM (SELECT symbol, string_agg(DISTINCT label, ', ') AS labels FROM cells
                         WHERE label IS NOT NULL GROUP BY symbol) AS legend))::text) AS text
FROM viewers
