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
            FROM game.portals_perceived(viewer, rooms[done])
            JOIN game.directions ON name = direction
            CROSS JOIN game.original_of(destination_id)
            JOIN game.seen_rooms AS seen ON viewer_id = viewer AND seen.room_id = original
            WHERE dx IS NOT NULL AND NOT game.is_country(rooms[done])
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
