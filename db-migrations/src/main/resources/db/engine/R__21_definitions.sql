-- Definitions: what each source says of a key's components, and how a change to that reaches the live entity.

-- A component's fields with every source laid over those below it. Null if it is not attached.
CREATE OR REPLACE FUNCTION engine.authored(of_key text, of_component text) RETURNS jsonb LANGUAGE plpgsql STABLE AS $$
DECLARE
    layer record;
    merged jsonb;
BEGIN
    FOR layer IN
        SELECT fields, starts_afresh FROM engine.definitions JOIN engine.keys USING (key)
        WHERE key = of_key AND component = of_component
          AND (removed_by IS NULL OR source >= removed_by OR source = '0 derived')
        ORDER BY source
    LOOP
        merged := CASE WHEN layer.starts_afresh THEN '{}' ELSE coalesce(merged, '{}') END || layer.fields;
    END LOOP;
    RETURN merged;
END $$;

-- The registry's row, once the component and fields are known to exist.
CREATE OR REPLACE FUNCTION engine.checked_component(wanted text, fields jsonb) RETURNS components
LANGUAGE plpgsql STABLE AS $$
DECLARE
    component components;
    valid text[];
BEGIN
    SELECT * INTO component FROM components WHERE name = wanted;
    IF NOT FOUND THEN
        RAISE undefined_object USING MESSAGE = format('there is no component %L; the components are: %s',
            wanted, (SELECT string_agg(name, ', ' ORDER BY name) FROM components));
    END IF;
    IF jsonb_typeof(fields) <> 'object' THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('the fields of %L must be a JSON object such as {"field": 1}, not %s', wanted, fields);
    END IF;
    valid := engine.fields_of(component.table_name);
    IF fields - valid <> '{}' THEN
        RAISE undefined_column USING MESSAGE = format('component %L has no field %L; its fields are: %s',
            wanted, (SELECT min(name) FROM jsonb_object_keys(fields - valid) AS name),
            coalesce(nullif(array_to_string(valid, ', '), ''), '(none)'));
    END IF;
    RETURN component;
END $$;

-- A field whose name ends in _id is authored as a key.
CREATE OR REPLACE FUNCTION engine.keys_to_ids(fields jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$
BEGIN
    RETURN fields || coalesce((
        SELECT jsonb_object_agg(key, engine.mention(value #>> '{}')) FROM jsonb_each(fields)
        WHERE key LIKE '%\_id' AND jsonb_typeof(value) = 'string'), '{}');
END $$;

-- Gives the entity the component, or sets these fields of the one that it has.
CREATE OR REPLACE FUNCTION engine.write_component(entity bigint, table_name text, fields jsonb) RETURNS void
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

-- Sets the changed fields, except those that play has moved away from their old authored value.
CREATE OR REPLACE FUNCTION engine.update_component(entity bigint, component components, changed jsonb, old jsonb)
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format('UPDATE %1$I AS live SET %2$s FROM jsonb_populate_record(NULL::%1$I, $2) AS changed, '
                   'jsonb_populate_record(NULL::%1$I, $3) AS was WHERE live.entity_id = $1',
        component.table_name,
        (SELECT string_agg(format(
             CASE WHEN name = ANY (component.play_fields) AND (old ? name OR name LIKE '%\_id')
                  THEN '%1$I = CASE WHEN live.%1$I IS DISTINCT FROM was.%1$I THEN live.%1$I ELSE changed.%1$I END'
                  ELSE '%1$I = changed.%1$I' END, name), ', ')
         FROM jsonb_object_keys(changed) AS name))
    USING entity, engine.keys_to_ids(changed), engine.keys_to_ids(old);
END $$;

-- Stores what one source says. Null fields detach. Returns whether the source has said something new.
CREATE OR REPLACE FUNCTION engine.record_definition(of_key text, of_component text, said jsonb, by_source text)
RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    earlier engine.definitions;
BEGIN
    SELECT * INTO earlier FROM engine.definitions
    WHERE key = of_key AND component = of_component AND source = by_source;
    IF NOT FOUND THEN
        INSERT INTO engine.definitions VALUES (of_key, of_component, by_source, said, said IS NULL);
    ELSIF coalesce(earlier.fields, '{}') || said IS NOT DISTINCT FROM earlier.fields THEN
        RETURN false;
    ELSE
        UPDATE engine.definitions
        SET fields = coalesce(fields, '{}') || said, starts_afresh = starts_afresh OR said IS NULL
        WHERE key = of_key AND component = of_component AND source = by_source;
    END IF;

    -- What an operator has just changed in a file replaces what was tried out earlier outside files.
    IF by_source LIKE '3 %' THEN
        DELETE FROM engine.definitions
        WHERE key = of_key AND component = of_component AND source = '9 live' AND (said IS NULL OR fields IS NULL);
        UPDATE engine.definitions
        SET fields = fields - ARRAY(SELECT name FROM jsonb_each(said) AS field (name, value)
                                    WHERE value IS DISTINCT FROM earlier.fields -> name)
        WHERE key = of_key AND component = of_component AND source = '9 live';
    END IF;
    RETURN true;
END $$;

-- Records a definition, and passes on to the live entity only what that has changed.
CREATE OR REPLACE FUNCTION engine.define(of_key text, of_component text, said jsonb, by_source text DEFAULT NULL)
RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    component CONSTANT components := engine.checked_component(of_component, said);
    entity CONSTANT bigint := engine.mention(of_key);
    source CONSTANT text := coalesce(by_source, engine.source());
    old CONSTANT jsonb := engine.authored(of_key, of_component);
    is_news CONSTANT boolean := engine.record_definition(of_key, of_component, said, source);
    new CONSTANT jsonb := engine.authored(of_key, of_component);
    is_live CONSTANT boolean := source = '9 live';
    is_attached boolean := old IS NOT NULL;
    changed jsonb;
BEGIN
    IF entity IS NULL OR NOT (is_news OR is_live) THEN
        RETURN;
    ELSIF new IS NULL THEN
        EXECUTE format('DELETE FROM %I WHERE entity_id = $1', component.table_name) USING entity;
        RETURN;
    END IF;
    -- A call made by hand also mends what plain SQL has changed since.
    IF is_live AND is_attached THEN
        EXECUTE format('SELECT EXISTS (SELECT FROM %I WHERE entity_id = $1)', component.table_name)
        INTO is_attached USING entity;
    END IF;
    IF NOT is_attached THEN
        PERFORM engine.write_component(entity, component.table_name, new);
        RETURN;
    END IF;
    SELECT jsonb_object_agg(name, value) INTO changed FROM jsonb_each(new) AS field (name, value)
    WHERE value IS DISTINCT FROM old -> name OR (is_live AND said ? name);
    IF changed IS NOT NULL THEN
        PERFORM engine.update_component(entity, component, changed, old);
    END IF;
END $$;

-- Makes a new entity just as the key is authored, and points the key at it.
CREATE OR REPLACE FUNCTION engine.instantiate(of_key text) RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
    entity bigint;
BEGIN
    INSERT INTO entities (label) VALUES (of_key) RETURNING id INTO entity;
    UPDATE engine.keys SET entity_id = entity WHERE key = of_key;
    PERFORM engine.write_component(entity, table_name, fields)
    FROM components, engine.authored(of_key, name) AS fields
    WHERE name IN (SELECT component FROM engine.definitions WHERE key = of_key) AND fields IS NOT NULL;
    RETURN entity;
END $$;
