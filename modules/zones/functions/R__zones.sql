-- Zones, and what lies loose in them.

CREATE OR REPLACE FUNCTION world.zone(
    name text, reset_every interval DEFAULT NULL, only_when_empty boolean DEFAULT NULL
) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    IF name LIKE '%/%' THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('%L is not a zone: that is the part before the slash', name);
    END IF;
    RETURN world.attach(world.entity(name), 'zone', jsonb_strip_nulls(jsonb_build_object(
        'reset_every_ms', engine.milliseconds(reset_every), 'only_when_empty', only_when_empty)));
END $$;

CREATE OR REPLACE FUNCTION game.zone_keys(zone text) RETURNS SETOF engine.keys LANGUAGE sql STABLE AS $$
    SELECT * FROM engine.keys WHERE split_part(key, '/', 1) = zone AND key <> zone AND defined_by IS NOT NULL
$$;

CREATE OR REPLACE FUNCTION game.is_carried_by_a_character(thing bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN game.keeper_of(thing) IS NOT NULL;
END $$;

-- Whether nothing but containers and a room hold it, as opposed to a creature that has it as gear.
CREATE OR REPLACE FUNCTION game.lies_loose(thing bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN NOT EXISTS (SELECT FROM game.chain(thing)
                       LEFT JOIN container_components AS container USING (entity_id)
                       LEFT JOIN room_components AS room USING (entity_id)
                       WHERE depth > 0 AND container.entity_id IS NULL AND room.entity_id IS NULL);
END $$;

CREATE OR REPLACE FUNCTION game.has_players(zone text) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM (SELECT DISTINCT place_id FROM engine.player_places WHERE place_id IS NOT NULL) AS places
                   WHERE game.zone_of(game.key_of(place_id)) = zone);
END $$;
