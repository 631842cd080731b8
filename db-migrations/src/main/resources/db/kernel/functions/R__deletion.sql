-- Deleting an entity leaves nothing dangling. Its components go by foreign key; the rest is here.

-- Where new characters begin: the start of the highest source, or else the oldest room.
CREATE OR REPLACE FUNCTION game.start_room() RETURNS bigint LANGUAGE sql STABLE
RETURN coalesce(
    (SELECT entity_id FROM engine.start_rooms JOIN engine.keys USING (key) JOIN room_components USING (entity_id)
     ORDER BY source DESC LIMIT 1),
    (SELECT min(entity_id) FROM room_components));

-- Moves the contents of these things to the nearest outer holder that is not among them. If there is none, as for a
-- room, the foreign key later sets their holder to null.
CREATE OR REPLACE FUNCTION engine.spill(things bigint[]) RETURNS void LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
<<spilling>>
DECLARE
    held bigint[];
BEGIN
    LOOP
        -- Entities that this statement has deleted keep their components until it ends, so both sides are looked up.
        held := ARRAY(
            SELECT entity_id FROM position_components AS inside
            WHERE holder_id = ANY (things) AND (SELECT true FROM entities WHERE id = inside.entity_id)
              AND (SELECT (SELECT true FROM entities WHERE id = holder_id) FROM position_components
                   WHERE entity_id = inside.holder_id)
            EXCEPT SELECT unnest(things));
        EXIT WHEN held = '{}';
        UPDATE position_components SET holder_id = game.place_of(holder_id) WHERE entity_id = ANY (spilling.held);
    END LOOP;
END $$;

CREATE OR REPLACE FUNCTION engine.check_no_characters(things bigint[]) RETURNS void LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
<<checking>>
DECLARE
    found_one CONSTANT bigint := (
        SELECT character_id FROM accounts WHERE character_id = ANY (check_no_characters.things) LIMIT 1);
BEGIN
    IF found_one IS NOT NULL THEN
        RAISE foreign_key_violation USING
            MESSAGE = format('entity %s (%s) is a player''s character',
                             found_one, (SELECT label FROM entities WHERE id = checking.found_one)),
            HINT = 'To delete a character, first delete its row in accounts.';
    END IF;
END $$;

-- What must be done while things still have their components.
CREATE OR REPLACE FUNCTION engine.prepare_deletion(things bigint[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.check_no_characters(things);
    PERFORM engine.run_hooks('before_destroy', things);
    PERFORM engine.spill(things);
END $$;

-- Deletes contents before their holders, to this many levels, which saves the foreign key from updating them first.
CREATE OR REPLACE FUNCTION engine.delete_contents_first(things bigint[], levels integer) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF levels > 0 AND things <> '{}' THEN
        PERFORM engine.delete_contents_first(ARRAY(
            SELECT entity_id FROM position_components WHERE holder_id = ANY (delete_contents_first.things)
            INTERSECT SELECT unnest(things)), levels - 1);
    END IF;
    IF things <> '{}' THEN
        DELETE FROM entities WHERE id = ANY (delete_contents_first.things);
    END IF;
END $$;

-- The same as DELETE FROM entities, but prepared for all at once, which is several times as quick.
CREATE OR REPLACE FUNCTION game.destroy(things bigint[]) RETURNS void LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    earlier CONSTANT text := coalesce(current_setting('rowan.prepared_at_depth', true), '');
BEGIN
    IF things <> '{}' THEN
        PERFORM engine.prepare_deletion(things);
        -- Whatever a trigger deletes in turn is at a greater depth, and so is still prepared.
        PERFORM set_config('rowan.prepared_at_depth', pg_trigger_depth()::text, true);
        PERFORM engine.delete_contents_first(things, 4);
        PERFORM set_config('rowan.prepared_at_depth', earlier, true);
    END IF;
END $$;

CREATE OR REPLACE FUNCTION engine.prepare_deleted_row() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.prepare_deletion(ARRAY[OLD.id]);
    RETURN OLD;
END $$;

-- A row trigger, as the components are gone once the statement ends.
CREATE OR REPLACE TRIGGER deletion_is_prepared BEFORE DELETE ON entities FOR EACH ROW
WHEN (current_setting('rowan.prepared_at_depth', true) IS DISTINCT FROM pg_trigger_depth()::text)
EXECUTE FUNCTION engine.prepare_deleted_row();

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

-- A foreign key's action runs as a trigger, so the depth excludes plain updates that set the holder to null.
CREATE OR REPLACE TRIGGER characters_outlive_their_room AFTER UPDATE OF holder_id ON position_components
FOR EACH ROW WHEN (OLD.holder_id IS NOT NULL AND NEW.holder_id IS NULL AND pg_trigger_depth() > 0)
EXECUTE FUNCTION engine.rescue_characters();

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

-- A role that may write a component need have no rights on the tables through which it refers to `entities`.
ALTER FUNCTION engine.add_to_group SECURITY DEFINER SET search_path = public, pg_temp;
REVOKE EXECUTE ON FUNCTION engine.add_to_group FROM PUBLIC;
