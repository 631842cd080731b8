-- Deleting an entity leaves nothing dangling. Its components go by foreign key; the rest is here.

-- Where new characters begin: the start of the highest source, or else the oldest room.
CREATE OR REPLACE FUNCTION game.start_room() RETURNS bigint LANGUAGE sql STABLE
RETURN coalesce(
    (SELECT entity_id FROM engine.start_rooms JOIN engine.keys USING (key) JOIN room_components USING (entity_id)
     ORDER BY source DESC LIMIT 1),
    (SELECT min(entity_id) FROM room_components));

-- What it held falls out into its own holder. With no such holder, as for a room, the foreign key leaves it nowhere.
CREATE OR REPLACE FUNCTION engine.spill_contents() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off AS $$
DECLARE
    outside bigint;
BEGIN
    IF EXISTS (SELECT FROM accounts WHERE character_id = OLD.id) THEN
        RAISE foreign_key_violation USING
            MESSAGE = format('entity %s (%s) is a player''s character', OLD.id, OLD.label),
            HINT = 'To delete a character, first delete its row in accounts.';
    END IF;
    -- Entities that the same statement has deleted keep their components until it ends, so both sides are looked up.
    SELECT holder_id INTO outside FROM position_components
    WHERE entity_id = OLD.id AND (SELECT true FROM entities WHERE id = holder_id);
    IF FOUND AND EXISTS (SELECT FROM position_components WHERE holder_id = OLD.id) THEN
        UPDATE position_components SET holder_id = outside
        WHERE holder_id = OLD.id AND (SELECT true FROM entities WHERE id = entity_id);
    END IF;
    RETURN OLD;
END $$;

CREATE OR REPLACE TRIGGER contents_spill_out BEFORE DELETE ON entities
FOR EACH ROW EXECUTE FUNCTION engine.spill_contents();

-- A character that a deletion leaves nowhere, even inside a cart, goes to the start room. This runs after the whole
-- deletion, when it is known which rooms are left.
CREATE OR REPLACE FUNCTION engine.rescue_characters() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off AS $$
DECLARE
    stranded bigint[] := ARRAY[NEW.entity_id];
    characters bigint[];
BEGIN
    IF EXISTS (SELECT FROM entities WHERE id = OLD.holder_id) THEN
        RETURN NULL;
    END IF;
    WHILE stranded <> '{}' LOOP
        characters := ARRAY(SELECT character_id FROM accounts WHERE character_id = ANY (stranded));
        IF characters <> '{}' THEN
            UPDATE position_components SET holder_id = game.start_room() WHERE entity_id = ANY (characters);
        END IF;
        stranded := ARRAY(
            SELECT entity_id FROM position_components AS inside
            WHERE holder_id = ANY (stranded) AND holder_id <> ALL (characters)
              AND (SELECT true FROM room_components WHERE entity_id = inside.holder_id) IS NULL);
    END LOOP;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER characters_outlive_their_room AFTER UPDATE OF holder_id ON position_components
FOR EACH ROW WHEN (OLD.holder_id IS NOT NULL AND NEW.holder_id IS NULL) EXECUTE FUNCTION engine.rescue_characters();

-- A portal whose room is gone would otherwise stay as an empty entity.
CREATE OR REPLACE FUNCTION engine.delete_orphaned_portal() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off AS $$
BEGIN
    DELETE FROM entities
    WHERE id = OLD.entity_id
      AND NOT (EXISTS (SELECT FROM room_components WHERE entity_id = OLD.room_id)
               AND EXISTS (SELECT FROM room_components WHERE entity_id = OLD.destination_id));
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER portal_goes_with_its_room AFTER DELETE ON portal_components
FOR EACH ROW EXECUTE FUNCTION engine.delete_orphaned_portal();
