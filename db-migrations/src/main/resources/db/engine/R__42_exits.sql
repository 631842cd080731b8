-- The ways out of a room that players are told of, in compass order and then by name.
CREATE OR REPLACE FUNCTION game.exits(room bigint) RETURNS text[] LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN ARRAY(SELECT direction FROM portal_components
                 WHERE room_id = room AND is_enabled
                 ORDER BY (SELECT list_order FROM game.directions WHERE name = direction), direction);
END $$;
