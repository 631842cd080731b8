-- How far apart things are. In an ordinary room, everything is at hand.

-- In cells. Null if the two are in different rooms.
CREATE OR REPLACE FUNCTION game.distance(one bigint, other bigint) RETURNS double precision LANGUAGE sql STABLE
RETURN CASE WHEN game.room_of(one) = game.room_of(other) THEN 0 END;

-- Sets a thing down where another is.
CREATE OR REPLACE FUNCTION game.put_beside(thing bigint, other bigint) RETURNS void LANGUAGE sql AS $$
    INSERT INTO position_components SELECT thing, holder_id, x, y FROM position_components WHERE entity_id = other
    ON CONFLICT (entity_id) DO UPDATE SET holder_id = excluded.holder_id, x = excluded.x, y = excluded.y
$$;

CREATE OR REPLACE FUNCTION game.hearers(actor bigint) RETURNS bigint[] LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN game.listeners(game.place_of(actor));
END $$;

-- The directions that `go` would accept now.
CREATE OR REPLACE FUNCTION game.ways_out(actor bigint) RETURNS text[] LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN ARRAY(SELECT direction FROM portal_components
                 WHERE room_id = game.place_of(actor) AND is_enabled AND game.is_shut(door_id) IS NOT true ORDER BY 1);
END $$;
