-- For when the module is switched off, after which nobody could get off. The vehicles stop, and a player who could not
-- stand where theirs is, as on a lake, goes to the start room.
CREATE OR REPLACE FUNCTION engine.unseat_players() RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    riders CONSTANT bigint[] := ARRAY(
        SELECT entity_id FROM passenger_components JOIN accounts ON character_id = entity_id);
BEGIN
    UPDATE velocity_components SET dx = 0, dy = 0
    WHERE entity_id IN (SELECT game.vehicle_of(rider) FROM unnest(riders) AS rider);
    UPDATE position_components SET holder_id = game.start_room()
    WHERE entity_id = ANY (riders) AND game.is_country(holder_id)
      AND EXISTS (SELECT FROM game.hindrance(entity_id, holder_id, game.cell(x), game.cell(y))
                  WHERE cause <> 'obstacle');
    DELETE FROM passenger_components WHERE entity_id = ANY (riders);
END $$;
