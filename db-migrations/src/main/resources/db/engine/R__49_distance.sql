-- How far apart things are. In an ordinary room, everything is at hand.

-- In cells. Null if the two are in different rooms.
CREATE OR REPLACE FUNCTION game.distance(one bigint, other bigint) RETURNS double precision LANGUAGE sql STABLE
RETURN CASE WHEN game.room_of(one) = game.room_of(other) THEN 0 END;

-- Sets a thing down where another is.
CREATE OR REPLACE FUNCTION game.put_beside(thing bigint, other bigint) RETURNS void LANGUAGE sql AS $$
    INSERT INTO position_components SELECT thing, holder_id, x, y FROM position_components WHERE entity_id = other
    ON CONFLICT (entity_id) DO UPDATE SET holder_id = excluded.holder_id, x = excluded.x, y = excluded.y
$$;
