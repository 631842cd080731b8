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

-- New entities with no components. Their ids rise in the order of the labels.
CREATE OR REPLACE FUNCTION engine.new_entities(labels text[]) RETURNS bigint[] LANGUAGE plpgsql AS $$
DECLARE
    ids bigint[];
BEGIN
    WITH made AS (INSERT INTO entities (label) SELECT unnest(labels) RETURNING id)
    SELECT coalesce(array_agg(id ORDER BY id), '{}') INTO ids FROM made;
    RETURN ids;
END $$;

-- EXECUTE, which would parse and plan its statement every time. The tick's connection keeps the plans of up to 500.
CREATE OR REPLACE FUNCTION engine.execute_prepared(statement text, argument jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    handle CONSTANT text := 'rowan_' || md5(statement);
    handles CONSTANT text := coalesce(current_setting('rowan.prepared_statements', true), '');
BEGIN
    IF strpos(handles, handle) = 0 THEN
        IF current_setting('rowan.in_play', true) IS DISTINCT FROM 'on' OR length(handles) >= 500 * length(handle) THEN
            EXECUTE statement USING argument;
            RETURN;
        END IF;
        -- A rollback undoes the setting, but not the PREPARE. The view is too slow to read every time.
        IF NOT EXISTS (SELECT FROM pg_prepared_statements WHERE name = handle) THEN
            EXECUTE format('PREPARE %I (jsonb) AS %s', handle, statement);
        END IF;
        PERFORM set_config('rowan.prepared_statements', handles || handle, false);
    END IF;
    EXECUTE format('EXECUTE %I (%L)', handle, argument);
END $$;

-- Gives entities a component, in one statement. Each of `groups` is {"things": [ids], "fields": {…}}, and all
-- have the fields that are named, which must be enough for a new row.
CREATE OR REPLACE FUNCTION engine.insert_rows(table_name text, names text[], groups jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    columns text;
    typed text;
    assignments text;
BEGIN
    SELECT string_agg(format(', %I', name), ''), string_agg(format(', typed.%I', name), ''),
           string_agg(format('%1$I = excluded.%1$I', name), ', ')
    INTO columns, typed, assignments FROM unnest(names) AS name;
    PERFORM engine.execute_prepared(
        format('INSERT INTO %1$I (entity_id%2$s) SELECT unnest(given.things)%3$s '
               'FROM jsonb_to_recordset($1) AS given (things bigint[], fields jsonb), '
               'jsonb_populate_record(NULL::%1$I, given.fields) AS typed ON CONFLICT (entity_id) DO %4$s',
               table_name, columns, typed, coalesce('UPDATE SET ' || assignments, 'NOTHING')),
        groups);
END $$;

-- The same for one entity. Content calls this for every definition, and it plans more quickly.
CREATE OR REPLACE FUNCTION engine.add_component(entity bigint, table_name text, fields jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    given CONSTANT jsonb := engine.keys_to_ids(fields);
    columns CONSTANT text := (SELECT string_agg(format(', %I', name), '') FROM jsonb_object_keys(fields) AS name);
    insertion CONSTANT text := format(
        'INSERT INTO %1$I (entity_id%2$s) SELECT $1%2$s FROM jsonb_populate_record(NULL::%1$I, $2) '
        'ON CONFLICT (entity_id) DO ', table_name, columns);
    inserted bigint;
BEGIN
    -- The row is nearly always new, and DO UPDATE would fire the table's UPDATE statement triggers even then.
    EXECUTE insertion || 'NOTHING' USING entity, given;
    GET DIAGNOSTICS inserted = ROW_COUNT;
    IF inserted = 0 AND columns IS NOT NULL THEN
        EXECUTE insertion || 'UPDATE SET ' || (SELECT string_agg(format('%1$I = excluded.%1$I', name), ', ')
                                               FROM jsonb_object_keys(fields) AS name)
        USING entity, given;
    END IF;
END $$;

-- Gives entities all their components, in one statement for each component and set of fields, however many they are.
-- Each of `kinds` is {"things": [ids], "parts": {fields by component}}.
CREATE OR REPLACE FUNCTION engine.add_components(kinds jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.insert_rows(table_name, names, groups)
    FROM (SELECT table_name, names,
                 jsonb_agg(jsonb_build_object('things', things, 'fields', engine.keys_to_ids(fields))) AS groups
          FROM jsonb_to_recordset(kinds) AS kind (things jsonb, parts jsonb), jsonb_each(parts) AS part (name, fields),
               LATERAL (SELECT id, table_name FROM components WHERE name = part.name OFFSET 0) AS registered,
               LATERAL (SELECT ARRAY(SELECT jsonb_object_keys(fields)) AS names) AS given
          GROUP BY id, table_name, names ORDER BY id, names) AS in_order;
END $$;

CREATE OR REPLACE FUNCTION engine.has_component(entity bigint, table_name text) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    has boolean;
BEGIN
    EXECUTE format('SELECT EXISTS (SELECT FROM %I WHERE entity_id = $1)', table_name) INTO has USING entity;
    RETURN has;
END $$;

-- Sets fields. A guarded field is set only if it still has its old value. A field that only `old` has gets its default.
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

-- Applies the difference between two definitions to the entity, and the `insisted` fields even if they are unchanged.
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
        -- What is kept for a character stays where it is, as its contents would go with it.
        IF component.name = 'position' AND old <> new AND game.dead_owner_of(entity) IS NOT NULL THEN
            RETURN;
        END IF;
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

-- The fields that the component still has. A column may have been renamed or dropped since they were given.
CREATE OR REPLACE FUNCTION engine.existing_fields(component components, fields jsonb, whose text) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    stale CONSTANT text[] := ARRAY(SELECT jsonb_object_keys(fields - engine.fields_of(component.table_name)));
BEGIN
    IF stale <> '{}' THEN
        RAISE WARNING '% sets %.%, which no longer exists and is left out; see world.stale_fields',
            whose, component.name, array_to_string(stale, ' and ');
    END IF;
    RETURN fields - stale;
END $$;

-- Makes new entities just as these keys are authored, and points the keys at them.
CREATE OR REPLACE FUNCTION engine.instantiate_all(of_keys text[]) RETURNS bigint[] LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off AS $$
DECLARE
    things CONSTANT bigint[] := engine.new_entities(of_keys);
BEGIN
    UPDATE engine.keys SET entity_id = thing FROM unnest(things, of_keys) AS made (thing, of_key) WHERE key = of_key;
    PERFORM engine.add_components(jsonb_agg(jsonb_build_object('things', ARRAY[thing], 'parts', parts)))
    FROM unnest(things, of_keys) AS made (thing, of_key), engine.authored_parts(of_key) AS parts;
    RETURN things;
END $$;

CREATE OR REPLACE FUNCTION engine.instantiate(of_key text) RETURNS bigint LANGUAGE sql
RETURN (engine.instantiate_all(ARRAY[of_key]))[1];
