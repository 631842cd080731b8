-- What is near what in open country. Ranges are counted in steps between cells, and a diagonal step is one.

CREATE OR REPLACE FUNCTION game.cell(coordinate double precision) RETURNS integer LANGUAGE sql IMMUTABLE
RETURN floor(least(greatest(coordinate, -1e8), 1e8) + 0.5)::integer;

CREATE OR REPLACE FUNCTION game.steps(dx integer, dy integer) RETURNS integer LANGUAGE sql IMMUTABLE
RETURN greatest(abs(dx), abs(dy));

-- The nearest of the eight compass directions. Null for no offset.
CREATE OR REPLACE FUNCTION game.bearing(east double precision, north double precision) RETURNS text
LANGUAGE sql STABLE
RETURN (SELECT name FROM game.directions
        WHERE (east <> 0 OR north <> 0) AND list_order = (round(atan2d(east, north) / 45)::integer + 8) % 8 + 1);

-- What stands within a range of a cell.
CREATE OR REPLACE FUNCTION game.things_around(country bigint, at_x integer, at_y integer, range integer)
RETURNS TABLE (entity_id bigint, x integer, y integer) LANGUAGE sql STABLE AS $$
    SELECT entity_id, game.cell(x), game.cell(y) FROM position_components
    WHERE holder_id = country AND (x <> 0 OR y <> 0)
      AND x >= at_x - range - float8 '0.5' AND x < at_x + range + float8 '0.5'
      AND y >= at_y - range - float8 '0.5' AND y < at_y + range + float8 '0.5'
    UNION ALL
    -- The index of cells leaves out (0, 0).
    SELECT entity_id, 0, 0 FROM position_components
    WHERE game.steps(at_x, at_y) <= range AND holder_id = country AND x = 0 AND y = 0
$$;

-- What is within a range, by default that of sight, of an actor who stands in open country. A presence is at hand
-- everywhere, unless it is the door of a portal that has a cell.
CREATE OR REPLACE FUNCTION game.things_near(actor bigint, range integer DEFAULT NULL)
RETURNS TABLE (entity_id bigint, steps integer, is_reachable boolean) LANGUAGE plpgsql STABLE ROWS 10 AS $$
DECLARE
    here record;
BEGIN
    SELECT holder_id, game.cell(x) AS x, game.cell(y) AS y, reach, coalesce(range, sight) AS range INTO here
    FROM position_components AS own JOIN country_components AS country ON country.entity_id = holder_id
    WHERE own.entity_id = actor;
    IF FOUND THEN
        RETURN QUERY
        SELECT near.entity_id, min(away), min(away) <= here.reach
        FROM (SELECT * FROM game.things_around(here.holder_id, here.x, here.y, here.range)
              UNION ALL
              SELECT presences.entity_id, coalesce(portal.x, here.x), coalesce(portal.y, here.y)
              FROM (SELECT presences.entity_id
                    FROM engine.keys JOIN engine.presences ON presences.place = ANY (ARRAY[key, game.zone_of(key)])
                    WHERE keys.entity_id = here.holder_id
                    UNION ALL
                    SELECT copied.entity_id FROM engine.copied_presences AS copied
                    WHERE copied.room_id = here.holder_id) AS presences
              LEFT JOIN portal_components AS portal ON room_id = here.holder_id AND door_id = presences.entity_id
             ) AS near,
             game.steps(near.x - here.x, near.y - here.y) AS away
        WHERE away <= here.range
        GROUP BY near.entity_id;
    END IF;
END $$;

CREATE OR REPLACE FUNCTION game.players_around(country bigint, at_x integer, at_y integer, range integer)
RETURNS bigint[] LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN ARRAY(SELECT entity_id FROM game.things_around(country, at_x, at_y, range) AS near
                 WHERE (SELECT true FROM player_components WHERE entity_id = near.entity_id) ORDER BY 1);
END $$;
