-- Deleting an entity leaves nothing dangling. Its components go by foreign key; the rest is here.

-- Where new characters begin: the start of the highest source, or else the oldest room.
CREATE OR REPLACE FUNCTION game.start_room(other_than bigint DEFAULT NULL) RETURNS bigint LANGUAGE sql STABLE
RETURN coalesce(
    (SELECT entity_id FROM engine.start_rooms JOIN engine.keys USING (key) JOIN room_components USING (entity_id)
     WHERE entity_id IS DISTINCT FROM other_than ORDER BY source DESC LIMIT 1),
    (SELECT min(entity_id) FROM room_components WHERE entity_id IS DISTINCT FROM other_than));

-- What it held falls out into its own holder. With no such holder, as for a room, characters go to the start room.
CREATE OR REPLACE FUNCTION engine.spill_contents() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    outside bigint;
BEGIN
    IF EXISTS (SELECT FROM accounts WHERE character_id = OLD.id) THEN
        RAISE foreign_key_violation USING
            MESSAGE = format('entity %s (%s) is a player''s character', OLD.id, OLD.label),
            HINT = 'To delete a character, first delete its row in accounts.';
    END IF;
    IF NOT EXISTS (SELECT FROM position_components WHERE holder_id = OLD.id) THEN
        RETURN OLD;
    END IF;
    SELECT holder_id INTO outside FROM position_components JOIN entities ON id = holder_id WHERE entity_id = OLD.id;
    UPDATE position_components AS inside
    SET holder_id = coalesce(outside, (
        -- The same statement may have deleted the start room already.
        SELECT entities.id FROM entities, accounts
        WHERE entities.id = game.start_room(other_than => OLD.id)
          AND character_id = inside.entity_id))
    WHERE holder_id = OLD.id;
    RETURN OLD;
END $$;

CREATE OR REPLACE TRIGGER contents_spill_out BEFORE DELETE ON entities
FOR EACH ROW EXECUTE FUNCTION engine.spill_contents();

-- A portal whose room is gone would otherwise stay as an empty entity.
CREATE OR REPLACE FUNCTION engine.delete_orphaned_portal() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM entities
    WHERE id = OLD.entity_id
      AND NOT (EXISTS (SELECT FROM room_components WHERE entity_id = OLD.room_id)
               AND EXISTS (SELECT FROM room_components WHERE entity_id = OLD.destination_id));
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER portal_goes_with_its_room AFTER DELETE ON portal_components
FOR EACH ROW EXECUTE FUNCTION engine.delete_orphaned_portal();
