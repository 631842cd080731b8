-- The players in the same zone as an actor. In a place that has no key, those who can hear it.
CREATE OR REPLACE FUNCTION game.zone_hearers(actor bigint) RETURNS bigint[] LANGUAGE plpgsql STABLE AS $$
DECLARE
    zone CONSTANT text := (SELECT game.zone_of(key) FROM engine.keys WHERE entity_id = game.place_of(actor));
    zone_copy CONSTANT bigint := game.zone_copy_at(actor);
BEGIN
    IF zone_copy IS NOT NULL THEN
        RETURN ARRAY(SELECT player.entity_id FROM game.zone_copy_members AS room
                     JOIN engine.player_places AS player ON place_id = room.entity_id WHERE copy_id = zone_copy);
    END IF;
    RETURN CASE WHEN zone IS NULL THEN game.hearers(actor) ELSE ARRAY(
        SELECT player.entity_id
        FROM engine.player_places AS player JOIN engine.keys ON keys.entity_id = place_id
        WHERE place_id IS NOT NULL AND game.zone_of(key) = zone) END;
END $$;
