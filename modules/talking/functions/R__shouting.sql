-- The players in the same zone as an actor. In a place that has no key, those who can hear it.
CREATE OR REPLACE FUNCTION game.zone_hearers(actor bigint) RETURNS bigint[] LANGUAGE plpgsql STABLE AS $$
DECLARE
    zone CONSTANT text := (SELECT game.zone_of(key) FROM engine.keys WHERE entity_id = game.place_of(actor));
BEGIN
    RETURN CASE WHEN zone IS NULL THEN game.hearers(actor) ELSE ARRAY(
        SELECT player.entity_id
        FROM engine.player_places AS player JOIN engine.keys ON keys.entity_id = place_id
        WHERE place_id IS NOT NULL AND game.zone_of(key) = zone) END;
END $$;
