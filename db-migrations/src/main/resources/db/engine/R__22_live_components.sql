-- How a definition, or a change to one, reaches the live entity.

-- A field whose name ends in _id is authored as a key.
CREATE OR REPLACE FUNCTION engine.keys_to_ids(fields jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$
BEGIN
    IF NOT fields @? '$.keyvalue() ? (@.key like_regex "_id$")' THEN
        RETURN fields;
    END IF;
    RETURN fields || coalesce((
        SELECT jsonb_object_agg(key, engine.mention(value #>> '{}')) FROM jsonb_each(fields)
        WHERE key LIKE '%\_id' AND jsonb_typeof(value) = 'string'), '{}');
END $$;

-- Gives the entity the component. The fields must be enough for a new row.
CREATE OR REPLACE FUNCTION engine.add_component(entity bigint, table_name text, fields jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    columns text;
    assignments text;
BEGIN
    SELECT string_agg(format(', %I', name), ''), string_agg(format('%1$I = excluded.%1$I', name), ', ')
    INTO columns, assignments FROM jsonb_object_keys(fields) AS name;
    EXECUTE format('INSERT INTO %1$I (entity_id%2$s) SELECT $1%2$s FROM jsonb_populate_record(NULL::%1$I, $2) '
                   'ON CONFLICT (entity_id) DO %3$s',
                   table_name, columns, coalesce('UPDATE SET ' || assignments, 'NOTHING'))
    USING entity, engine.keys_to_ids(fields);
END $$;

CREATE OR REPLACE FUNCTION engine.has_component(entity bigint, table_name text) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    has boolean;
BEGIN
    EXECUTE format('SELECT EXISTS (SELECT FROM %I WHERE entity_id = $1)', table_name) INTO has USING entity;
    RETURN has;
END $$;

-- Sets fields. One that is guarded is set only while it has its old value; one that only `old` has gets its default.
CREATE OR REPLACE FUNCTION engine.update_component(
    entity bigint, table_name text, names text[], new jsonb, old jsonb DEFAULT '{}', guarded text[] DEFAULT '{}'
) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF names && guarded THEN
        EXECUTE format('SELECT ARRAY(SELECT name FROM unnest($3) AS name '
                       'WHERE to_jsonb(live.*) -> name = to_jsonb(was.*) -> name OR name <> ALL ($4)) '
                       'FROM %1$I AS live, jsonb_populate_record(NULL::%1$I, $2) AS was WHERE live.entity_id = $1',
                       table_name)
        INTO names USING entity, engine.keys_to_ids(old), names, guarded;
    END IF;
    IF names <> '{}' THEN
        EXECUTE format('UPDATE %1$I AS live SET %2$s FROM jsonb_populate_record(NULL::%1$I, $2) AS changed '
                       'WHERE live.entity_id = $1', table_name,
            (SELECT string_agg(format(CASE WHEN new ? name THEN '%1$I = changed.%1$I' ELSE '%I = DEFAULT' END,
                                      name), ', ')
             FROM unnest(names) AS name))
        USING entity, engine.keys_to_ids(new);
    END IF;
END $$;

-- Gives the entity the component, or sets these fields of the one that it has.
CREATE OR REPLACE FUNCTION engine.write_component(entity bigint, table_name text, fields jsonb) RETURNS void
LANGUAGE plpgsql SET enable_seqscan = off SET jit = off AS $$
BEGIN
    IF engine.has_component(entity, table_name) THEN
        PERFORM engine.update_component(entity, table_name, ARRAY(SELECT jsonb_object_keys(fields)), fields);
    ELSE
        PERFORM engine.add_component(entity, table_name, fields);
    END IF;
END $$;

-- A `max_health` that is left out follows `health`, on an edit just as on the first INSERT.
CREATE OR REPLACE FUNCTION engine.with_maxima(component components, fields jsonb) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN coalesce((SELECT jsonb_object_agg('max_' || name, fields -> name) FROM unnest(component.play_fields) AS name
                     WHERE fields ? name AND 'max_' || name = ANY (engine.fields_of(component.table_name))), '{}')
           || fields;
END $$;

-- Passes on the difference between two definitions, and the `insisted` fields even where they are the same.
CREATE OR REPLACE FUNCTION engine.apply_change(
    of_key text, entity bigint, component components, old jsonb, new jsonb, insisted jsonb DEFAULT NULL
) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    is_missing boolean := old IS NULL;
BEGIN
    IF entity IS NULL THEN
        RETURN;
    ELSIF new IS NULL THEN
        EXECUTE format('DELETE FROM %I WHERE entity_id = $1', component.table_name) USING entity;
        RETURN;
    ELSIF NOT is_missing THEN
        UPDATE engine.expectations SET unfinished = array_remove(unfinished, component.name)
        WHERE key = of_key AND component.name = ANY (unfinished);
        is_missing := FOUND OR (insisted IS NOT NULL AND NOT engine.has_component(entity, component.table_name));
    END IF;

    IF NOT is_missing THEN
        old := engine.with_maxima(component, old);
        new := engine.with_maxima(component, new);
        PERFORM engine.update_component(
            entity, component.table_name,
            ARRAY(SELECT name FROM jsonb_object_keys(old || new) AS name
                  WHERE new -> name IS DISTINCT FROM old -> name OR insisted ? name),
            new, old,
            ARRAY(SELECT name FROM unnest(component.play_fields) AS name WHERE old ? name OR name LIKE '%\_id'));
    ELSIF EXISTS (SELECT FROM engine.keys WHERE key = of_key AND defined_by IS NOT NULL) THEN
        PERFORM engine.add_component(entity, component.table_name, new);
    ELSE
        -- The file that defines the key has yet to run, and may bring the fields that these lack.
        BEGIN
            PERFORM engine.add_component(entity, component.table_name, new);
        EXCEPTION WHEN not_null_violation OR check_violation THEN
            UPDATE engine.expectations SET unfinished = unfinished || component.name WHERE key = of_key;
        END;
    END IF;
END $$;

-- Makes a new entity just as the key is authored, and points the key at it.
CREATE OR REPLACE FUNCTION engine.instantiate(of_key text) RETURNS bigint LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off AS $$
DECLARE
    entity bigint;
BEGIN
    INSERT INTO entities (label) VALUES (of_key) RETURNING id INTO entity;
    UPDATE engine.keys SET entity_id = entity WHERE key = of_key;
    PERFORM engine.add_component(entity, table_name, fields)
    FROM components, engine.authored(of_key, name) AS fields
    WHERE name IN (SELECT component FROM engine.definitions WHERE key = of_key) AND fields IS NOT NULL;
    RETURN entity;
END $$;
