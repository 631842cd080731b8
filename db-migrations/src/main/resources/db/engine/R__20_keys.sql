-- Keys: which source is speaking, and which entity a key names.

-- The caller, as text that sorts by precedence. Operator files beat the bundled world, and calls made outside any file
-- beat both. Within a layer the order is Flyway's on an empty database: V files by version, then R files by name.
CREATE OR REPLACE FUNCTION engine.source() RETURNS text LANGUAGE plpgsql STABLE AS $$
DECLARE
    file CONSTANT text := nullif(current_setting('rowan.file', true), '');
    layer CONSTANT text := CASE current_setting('rowan.layer', true)
        WHEN 'engine' THEN '1 engine' WHEN 'bundled' THEN '2 bundled' ELSE '3 operator' END;
BEGIN
    IF file IS NULL THEN
        RETURN '9 live';
    ELSIF file LIKE 'V%' THEN
        RETURN layer || ' 1 ' || (
            SELECT string_agg(lpad(part, 20, '0'), '.')
            FROM regexp_split_to_table(substring(file FROM '^V(.*?)__'), '[._]') AS part) || ' ' || file;
    END IF;
    RETURN layer || ' 2 ' || file;
END $$;

-- Whether defining a key in one source brings it back from its removal in another. An R file does not undo its own
-- layer's V file, because it may no longer hold the line that it was once run with.
CREATE OR REPLACE FUNCTION engine.outlives(definer text, remover text) RETURNS boolean LANGUAGE sql IMMUTABLE
RETURN remover IS NULL OR (definer >= remover COLLATE "C"
    AND NOT (left(definer, 1) = left(remover, 1) AND definer ~ '^\d \w+ 2 ' AND remover ~ '^\d \w+ 1 '));

-- The key's row, made with an empty entity if the key is new.
CREATE OR REPLACE FUNCTION engine.find_or_add_key(wanted text) RETURNS engine.keys LANGUAGE plpgsql AS $$
DECLARE
    known engine.keys;
BEGIN
    SELECT * INTO known FROM engine.keys WHERE key = wanted;
    IF FOUND THEN
        RETURN known;
    END IF;
    IF wanted IS NULL OR wanted !~ '^\S{1,200}$' THEN
        RAISE invalid_parameter_value USING MESSAGE = format('%L is not a key', wanted),
            HINT = 'A key is 1 to 200 characters with no spaces, such as ''mill/yard''.';
    END IF;
    WITH entity AS (INSERT INTO entities (label) VALUES (wanted) RETURNING id)
    INSERT INTO engine.keys (key, entity_id) SELECT wanted, id FROM entity RETURNING * INTO known;
    RETURN known;
END $$;

-- The entity of a key that may be defined later in this transaction. Null if it was destroyed or removed.
CREATE OR REPLACE FUNCTION engine.mention(wanted text, as_room boolean DEFAULT false) RETURNS bigint
LANGUAGE plpgsql AS $$
DECLARE
    known CONSTANT engine.keys := engine.find_or_add_key(wanted);
BEGIN
    IF known.entity_id IS NOT NULL AND (known.defined_by IS NULL
        OR (as_room AND NOT EXISTS (SELECT FROM room_components WHERE entity_id = known.entity_id)))
    THEN
        INSERT INTO engine.expectations VALUES (wanted, as_room, nullif(current_setting('rowan.file', true), ''))
        ON CONFLICT (key) DO UPDATE SET must_be_room = true, file = excluded.file
            WHERE as_room AND NOT expectations.must_be_room;
    END IF;
    RETURN known.entity_id;
END $$;

-- The key and file are also given as the error's column and table, so that the server can find the line.
CREATE OR REPLACE FUNCTION engine.check_expectation() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    expected engine.expectations;
    known engine.keys;
    problem text;
BEGIN
    DELETE FROM engine.expectations WHERE key = NEW.key RETURNING * INTO expected;
    SELECT * INTO known FROM engine.keys WHERE key = NEW.key;
    IF known.defined_by IS NULL AND known.removed_by IS NULL THEN
        problem := 'is never defined';
    ELSIF expected.must_be_room AND known.entity_id IS NOT NULL
          AND NOT EXISTS (SELECT FROM room_components WHERE entity_id = known.entity_id) THEN
        problem := 'is used as a room but is not one';
    ELSE
        RETURN NULL;
    END IF;
    RAISE 'the key ''%'' %', NEW.key, problem || coalesce(' (mentioned in ' || expected.file || ')', '')
        USING ERRCODE = 'RW001', COLUMN = NEW.key, TABLE = coalesce(expected.file, ''),
              HINT = 'Check its spelling, or define it with world.room or world.thing.';
END $$;

DROP TRIGGER IF EXISTS key_is_defined_by_commit ON engine.expectations;
CREATE CONSTRAINT TRIGGER key_is_defined_by_commit AFTER INSERT ON engine.expectations
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION engine.check_expectation();

-- Says that the key exists. Its entity is made the first time, and never again once play has destroyed it.
CREATE OR REPLACE FUNCTION engine.declare(wanted text) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    known engine.keys := engine.find_or_add_key(wanted);
    source CONSTANT text COLLATE "C" := engine.source();
BEGIN
    -- An operator's file that is new to a key has the last word over a removal made outside files.
    IF known.removed_by = '9 live' AND source LIKE '3 %'
       AND NOT EXISTS (SELECT FROM engine.definitions AS earlier
                       WHERE key = wanted AND earlier.source = engine.source())
    THEN
        known.removed_by := source;
    END IF;
    IF NOT engine.outlives(source, known.removed_by) THEN
        IF source LIKE '3 %' THEN
            RAISE WARNING '''%'' stays removed, because % removes it', wanted,
                coalesce(substring(known.removed_by FROM '[VR]\S*__.*$'), 'a call outside any file');
        END IF;
        RETURN;
    END IF;
    UPDATE engine.keys SET defined_by = source, removed_by = known.removed_by
    WHERE key = wanted AND (defined_by IS NULL OR defined_by < source);
    IF known.defined_by IS NULL AND known.entity_id IS NULL THEN
        PERFORM engine.instantiate(wanted);
    END IF;
END $$;
