-- A room is three characters wide, and rooms are four characters and two lines apart, so a map fits 40 columns.
SELECT lines.kind, actor, variant, picture, title, direction
FROM batch, game.place_of(actor) AS place,
LATERAL (
    WITH rooms AS MATERIALIZED (SELECT * FROM game.chart(actor, 3, 3)),
    ways AS MATERIALIZED (
        SELECT rooms.*, direction, dx, dy, list_order, destination_id,
               destination_id = place OR EXISTS (SELECT FROM game.original_of(destination_id), game.seen_rooms AS seen
                                                 WHERE viewer_id = actor AND seen.room_id = original) AS is_seen
        FROM rooms CROSS JOIN game.portals_perceived(actor, room) LEFT JOIN game.directions ON name = direction
        WHERE NOT game.is_country(room)
    ),
    strokes (x, y, symbol, precedence) AS MATERIALIZED (
        SELECT at_x * 4 + shift, at_y * 2, symbol, 1
        FROM rooms,
        LATERAL (SELECT bool_or(direction = 'up') AS has_up, bool_or(direction = 'down') AS has_down
                 FROM ways WHERE ways.room = rooms.room) AS stairs,
        LATERAL (VALUES (-1, '['), (1, ']'),
                        (0, CASE WHEN room = place THEN '@' WHEN has_up AND has_down THEN '+'
                                 WHEN has_up THEN '^' WHEN has_down THEN 'v' ELSE ' ' END)) AS box (shift, symbol)
        UNION ALL
        SELECT at_x * 4 + dx * 2, at_y * 2 + dy,
               CASE WHEN dy = 0 THEN '-' WHEN dx = 0 THEN '|' WHEN dx = dy THEN '/' ELSE '\' END, 1
        FROM ways WHERE dx IS NOT NULL
        UNION ALL
        SELECT (at_x + dx) * 4, (at_y + dy) * 2, '?', 2 FROM ways WHERE dx IS NOT NULL AND NOT is_seen
    ),
    cells AS MATERIALIZED (
        SELECT x, y, CASE WHEN bool_or(symbol = '/') AND bool_or(symbol = '\') THEN 'X'
                          ELSE (array_agg(symbol ORDER BY precedence))[1] END AS symbol,
               x - coalesce(lag(x) OVER (PARTITION BY y ORDER BY x), min(x) OVER () - 3) AS gap
        FROM strokes GROUP BY x, y
    )
    SELECT -1 AS rank, 'chart_drawn' AS kind, NULL AS variant, NULL AS title, NULL AS direction,
           ARRAY(SELECT string_agg(lpad(symbol, gap), '' ORDER BY x) FROM cells GROUP BY y ORDER BY y DESC) AS picture
    UNION ALL
    SELECT 0, 'chart_listed', NULL, title, NULL, NULL FROM room_components WHERE entity_id = place
    UNION ALL
    SELECT coalesce(list_order, 99), 'way_listed', CASE WHEN NOT is_seen THEN 'unseen' END, title, direction, NULL
    FROM ways JOIN room_components ON entity_id = destination_id WHERE room = place
) AS lines
ORDER BY actor, rank, direction
