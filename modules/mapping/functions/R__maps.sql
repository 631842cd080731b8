-- What a viewer in open country has in sight, nearest first. What has no name goes by its type.
CREATE OR REPLACE FUNCTION game.marks_around(viewer bigint, place bigint, at_x integer, at_y integer, sight integer)
RETURNS TABLE (x integer, y integer, label text, variant text, mark text, count bigint, steps integer, rank bigint)
LANGUAGE sql STABLE AS $$
    WITH marks AS MATERIALIZED (
        -- A person's letter is a capital.
        SELECT x, y, coalesce(name, type) AS label, 'thing' AS variant,
               CASE WHEN player.entity_id IS NULL THEN 2 ELSE 1 END AS precedence,
               coalesce(CASE WHEN player.entity_id IS NULL THEN initial ELSE game.upper(initial) END, '?') AS mark
        FROM game.things_around(place, at_x, at_y, sight) AS near
        LEFT JOIN name_components USING (entity_id)
        LEFT JOIN noun_components USING (entity_id)
        LEFT JOIN type_components USING (entity_id)
        LEFT JOIN player_components AS player USING (entity_id),
        substring(game.fold(coalesce(words[1], type, name)) FROM '[a-z]') AS initial
        WHERE near.entity_id <> viewer AND ((x, y) <> (at_x, at_y) OR name IS NULL)
        UNION ALL
        SELECT x, y, direction, 'exit', 3, '>' FROM portal_components
        WHERE room_id = place AND is_enabled AND game.steps(x - at_x, y - at_y) BETWEEN 1 AND sight AND x IS NOT NULL
    )
    SELECT x, y, label, variant, mark, count, steps, row_number() OVER (ORDER BY steps, precedence, y DESC, x, label)
    FROM (SELECT *, count(*) AS count, game.steps(x - at_x, y - at_y) AS steps
          FROM marks GROUP BY x, y, label, variant, precedence, mark) AS grouped
$$;

-- Lays out the rooms that a viewer has seen around their own, which is at (0, 0), by following the compass outwards.
-- A room is left out if its cell is taken, as happens where exits do not follow a grid.
CREATE OR REPLACE FUNCTION game.chart(viewer bigint, max_x integer, max_y integer)
RETURNS TABLE (room bigint, at_x integer, at_y integer) LANGUAGE plpgsql STABLE ROWS 20 AS $$
DECLARE
    rooms bigint[] := ARRAY[game.place_of(viewer)];
    xs integer[] := '{0}';
    ys integer[] := '{0}';
    done integer := 0;
    way record;
BEGIN
    WHILE done < cardinality(rooms) LOOP -- which ends because each room takes a cell
        done := done + 1;
        FOR way IN
            SELECT destination_id, xs[done] + dx AS x, ys[done] + dy AS y
            FROM portal_components AS portal
            JOIN game.directions ON name = direction
            JOIN game.seen_rooms AS seen ON viewer_id = viewer AND seen.room_id = destination_id
            WHERE portal.room_id = rooms[done] AND is_enabled AND dx IS NOT NULL AND NOT game.is_country(rooms[done])
            ORDER BY list_order
        LOOP
            CONTINUE WHEN way.destination_id = ANY (rooms) OR abs(way.x) > max_x OR abs(way.y) > max_y
                OR (way.x, way.y) IN (SELECT * FROM unnest(xs, ys));
            rooms := rooms || way.destination_id;
            xs := xs || way.x;
            ys := ys || way.y;
        END LOOP;
    END LOOP;
    RETURN QUERY SELECT * FROM unnest(rooms, xs, ys);
END $$;
