-- Notes whom engine.rescue_characters is about to move, so that zones/displaced can tell them.
CREATE OR REPLACE FUNCTION engine.note_displaced_players() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off AS $$
BEGIN
    IF EXISTS (SELECT FROM entities WHERE id = OLD.holder_id) THEN
        RETURN NULL;
    END IF;
    WITH RECURSIVE stranded (id) AS (
        SELECT NEW.entity_id
        UNION
        SELECT unnest(ARRAY(SELECT entity_id FROM position_components WHERE holder_id = id)) FROM stranded
        WHERE (SELECT true FROM room_components WHERE entity_id = id) IS NULL)
    INSERT INTO engine.displaced_players
    SELECT id FROM stranded WHERE (SELECT true FROM online_components WHERE entity_id = id)
    ON CONFLICT DO NOTHING;
    IF FOUND THEN
        NOTIFY rowan_rules; -- that system runs only while it has someone to tell
    END IF;
    RETURN NULL;
END $$;

-- Triggers fire in order of name, and this one must come before characters_outlive_their_room.
CREATE OR REPLACE TRIGGER characters_are_told_of_their_rescue AFTER UPDATE OF holder_id ON position_components
FOR EACH ROW WHEN (OLD.holder_id IS NOT NULL AND NEW.holder_id IS NULL)
EXECUTE FUNCTION engine.note_displaced_players();
