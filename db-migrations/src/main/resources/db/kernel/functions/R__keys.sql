-- Keys: which entity a key names. Entry points here and in later files force generic plans that use indexes. A plan is
-- cached for the whole connection, and a table scan chosen while the world was small would make a big file take
-- quadratic time.

-- The hint for a key that is not defined.
CREATE OR REPLACE FUNCTION engine.key_hint(wanted text) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF engine.key_after(wanted, 0) <> wanted THEN
        RETURN format('It has been renamed to %L.', engine.key_after(wanted, 0));
    ELSIF wanted LIKE 'prefab/%' THEN
        RETURN engine.suggestion(substr(wanted, length('prefab/') + 1), ARRAY(SELECT name FROM game.prefabs),
                                 'Check its spelling, or define it with world.prefab.');
    END IF;
    RETURN engine.suggestion(wanted, ARRAY(SELECT key FROM engine.keys WHERE defined_by IS NOT NULL AND key <> wanted),
                             'Check its spelling, or define it with world.room or world.thing.');
END $$;

-- Makes a key that is new, with an empty entity.
CREATE OR REPLACE FUNCTION engine.add_key(wanted text, definer text) RETURNS engine.keys LANGUAGE plpgsql AS $$
DECLARE
    added engine.keys;
BEGIN
    IF wanted IS NULL OR length(wanted) NOT BETWEEN 1 AND 200 OR wanted ~ '\s' THEN
        RAISE invalid_parameter_value USING MESSAGE = format('%L is not a key', wanted),
            HINT = 'A key is 1 to 200 characters with no spaces, such as ''mill/yard''.';
    END IF;
    WITH entity AS (INSERT INTO entities (label) VALUES (wanted) RETURNING id)
    INSERT INTO engine.keys SELECT wanted, id, definer FROM entity RETURNING * INTO added;
    RETURN added;
END $$;

CREATE OR REPLACE FUNCTION engine.find_or_add_key(wanted text) RETURNS engine.keys LANGUAGE plpgsql AS $$
DECLARE
    known engine.keys;
BEGIN
    SELECT * INTO known FROM engine.keys WHERE key = wanted;
    RETURN CASE WHEN FOUND THEN known ELSE engine.add_key(wanted, NULL) END;
END $$;

-- The entity of a key that may be defined later in this transaction. Null if it was destroyed or removed.
CREATE OR REPLACE FUNCTION engine.mention(wanted text, as_room boolean DEFAULT false) RETURNS bigint
LANGUAGE plpgsql SET enable_seqscan = off SET jit = off AS $$
DECLARE
    known engine.keys;
    is_awaited boolean;
BEGIN
    SELECT * INTO known FROM engine.keys WHERE key = wanted;
    IF known.defined_by IS NULL THEN
        wanted := game.meant_key(wanted);
        known := engine.find_or_add_key(wanted);
    END IF;
    is_awaited := known.defined_by IS NULL;
    IF as_room AND NOT is_awaited THEN
        is_awaited := NOT EXISTS (SELECT FROM room_components WHERE entity_id = known.entity_id);
    END IF;
    IF is_awaited AND known.entity_id IS NOT NULL THEN
        INSERT INTO engine.expectations VALUES (wanted, as_room, nullif(current_setting('rowan.file', true), ''))
        ON CONFLICT (key) DO UPDATE SET must_be_room = true, file = excluded.file
            WHERE as_room AND NOT expectations.must_be_room;
    END IF;
    RETURN known.entity_id;
END $$;

-- The key and file are also given as the error's column and table, so that the server can find the line.
CREATE OR REPLACE FUNCTION engine.check_expectation() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off AS $$
DECLARE
    expected engine.expectations;
    known engine.keys;
    problem text;
BEGIN
    DELETE FROM engine.expectations WHERE key = NEW.key RETURNING * INTO expected;
    SELECT * INTO known FROM engine.keys WHERE key = NEW.key;
    IF known.entity_id IS NULL THEN
        RETURN NULL;
    ELSIF known.defined_by IS NULL THEN
        problem := 'is never defined';
    ELSIF expected.must_be_room AND NOT EXISTS (SELECT FROM room_components WHERE entity_id = known.entity_id) THEN
        problem := 'is used as a room but is not one';
    ELSIF expected.unfinished = '{}' THEN
        RETURN NULL;
    ELSE
        BEGIN
            PERFORM engine.add_component(known.entity_id, table_name, fields)
            FROM components, engine.authored(known.key, name) AS fields
            WHERE name = ANY (expected.unfinished) AND fields IS NOT NULL;
            RETURN NULL;
        EXCEPTION WHEN not_null_violation OR check_violation THEN
            problem := 'has an invalid component: ' || SQLERRM;
        END;
    END IF;
    RAISE 'the key ''%'' %', NEW.key, problem || coalesce(' (mentioned in ' || expected.file || ')', '')
        USING ERRCODE = 'RW001', COLUMN = NEW.key, TABLE = coalesce(expected.file, ''),
              HINT = CASE WHEN expected.unfinished = '{}' OR known.defined_by IS NULL
                          THEN engine.key_hint(NEW.key) ELSE 'Check the fields that are attached to it.' END;
END $$;

DROP TRIGGER IF EXISTS key_is_defined_by_commit ON engine.expectations;
CREATE CONSTRAINT TRIGGER key_is_defined_by_commit AFTER INSERT ON engine.expectations
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION engine.check_expectation();
