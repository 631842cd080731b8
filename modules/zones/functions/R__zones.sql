CREATE OR REPLACE FUNCTION world.zone(
    name text, reset_every interval DEFAULT NULL, only_when_empty boolean DEFAULT NULL
) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN world.attach(engine.zone_entity(name), 'zone', jsonb_strip_nulls(jsonb_build_object(
        'reset_every_ms', engine.milliseconds(reset_every), 'only_when_empty', only_when_empty)));
END $$;

CREATE OR REPLACE FUNCTION game.has_players(zone text) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM (SELECT DISTINCT place_id FROM engine.player_places WHERE place_id IS NOT NULL) AS places
                   WHERE game.zone_of(game.key_of(place_id)) = zone AND NOT game.is_zone_copy_member(place_id));
END $$;
