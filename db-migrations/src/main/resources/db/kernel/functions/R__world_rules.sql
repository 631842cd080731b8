-- The world API for new rules. docs/rules.md describes it.

CREATE OR REPLACE FUNCTION world.component(name text, description text DEFAULT NULL, play_fields text[] DEFAULT NULL)
RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    known components;
    fields text[];
    stray text;
BEGIN
    SELECT * INTO known FROM components WHERE components.name = component.name;
    description := coalesce(description, known.description, '');
    play_fields := coalesce(play_fields, known.play_fields, '{}');
    IF known.is_built_in THEN
        RAISE duplicate_object USING MESSAGE = format('%L is a built-in component', name);
    -- Any write to the registry rebuilds its views, and so waits for their readers.
    ELSIF (description, play_fields) IS DISTINCT FROM (known.description, known.play_fields) THEN
        INSERT INTO components (name, table_name, description, play_fields)
        VALUES (name, known.table_name, description, play_fields)
        ON CONFLICT ON CONSTRAINT components_name_key
        DO UPDATE SET description = excluded.description, play_fields = excluded.play_fields
        RETURNING * INTO known;
    END IF;

    fields := engine.fields_of(known.table_name);
    SELECT field INTO stray FROM unnest(play_fields) AS field WHERE (field = ANY (fields)) IS NOT true;
    IF FOUND THEN
        RAISE undefined_column USING MESSAGE = format('the table %s has no field %L', known.table_name, stray),
            HINT = engine.suggestion(stray, fields);
    END IF;
    SELECT attname INTO stray FROM pg_attribute
    LEFT JOIN pg_constraint ON conrelid = attrelid AND conkey = ARRAY[attnum] AND contype = 'f'
    WHERE attrelid = quote_ident(known.table_name)::regclass AND attname = ANY (fields)
      AND (attname LIKE '%\_id' OR confrelid = 'entities'::regclass)
      AND (confdeltype = 'c' OR (confdeltype = 'n' AND NOT attnotnull)) IS NOT true;
    IF FOUND THEN
        RAISE invalid_table_definition USING
            MESSAGE = format('%s.%s names an entity, so it must let go when that is deleted', known.table_name, stray),
            HINT = 'Declare it: bigint REFERENCES entities ON DELETE CASCADE, or SET NULL if it may be null.';
    END IF;
    RETURN name;
END $$;

-- A system that changes its phase loses the arguments that it can no longer have.
CREATE OR REPLACE FUNCTION world.system(
    name text, phase text DEFAULT NULL, sql text DEFAULT NULL, reads text[] DEFAULT NULL, every interval DEFAULT NULL,
    due text DEFAULT NULL, dispensable boolean DEFAULT NULL, replaces text DEFAULT NULL
) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    replaced CONSTANT jsonb := engine.replaced_system(replaces, phase);
BEGIN
    phase := coalesce(phase, replaced ->> 'phase');
    every := coalesce(every, (replaced -> 'every_ms')::bigint * interval '1 ms');
    RETURN world.attach(world.entity('system/' || name), 'system',
        CASE WHEN phase = 'timer' THEN '{"reads": []}' WHEN phase <> 'timer' THEN '{"every_ms": null, "due": null}'
             ELSE '{}' END::jsonb
        || CASE WHEN phase <> 'guard' THEN '{"dispensable": false}' ELSE '{}' END::jsonb
        || jsonb_strip_nulls(jsonb_build_object(
            'name', name, 'phase', phase, 'sql', sql, 'reads', reads, 'every_ms', engine.milliseconds(every),
            'due', due, 'dispensable', dispensable, 'replaces', replaces)));
END $$;

CREATE OR REPLACE FUNCTION world.enable_system(name text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    IF NOT engine.switch_on(name) AND name NOT IN (SELECT system FROM engine.system_states) THEN
        RAISE undefined_object USING MESSAGE = format('there is no system %L to switch on', name),
            HINT = engine.suggestion(name, ARRAY(SELECT system FROM system_faults));
    END IF;
    RETURN name;
END $$;

CREATE OR REPLACE FUNCTION world.verb(
    name text, patterns text[] DEFAULT NULL, otherwise text DEFAULT NULL, help text DEFAULT NULL,
    object jsonb DEFAULT NULL, target jsonb DEFAULT NULL, least_role text DEFAULT NULL,
    spelled_out boolean DEFAULT NULL, as_character boolean DEFAULT NULL, replaces text DEFAULT NULL
) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    key CONSTANT text := world.entity('verb/' || name);
BEGIN
    IF patterns IS NULL AND engine.authored(game.meant_key(key), 'verb') IS NULL THEN
        patterns := coalesce(
            (SELECT array_agg(pattern)
             FROM engine.module_verbs, jsonb_array_elements_text(entry -> 'patterns') AS pattern
             WHERE replaces IS NOT NULL AND module_verbs.name = replaces),
            ARRAY[replace(name, '_', ' '), replace(name, '_', ' ') || ' {object}']);
    END IF;
    -- Replacing one of the staff's verbs must not open it to players. Under the same name, it has that verb's row.
    least_role := coalesce(least_role, (SELECT known.least_role FROM staff_verbs AS known
                                        WHERE known.verb = replaces AND replaces <> name));
    RETURN world.attach(key, 'verb', jsonb_strip_nulls(jsonb_build_object(
        'name', name, 'patterns', patterns, 'otherwise', otherwise, 'help', help, 'object', object, 'target', target,
        'least_role', least_role, 'spelled_out', spelled_out, 'as_character', as_character, 'replaces', replaces)));
END $$;

CREATE OR REPLACE FUNCTION world.slot(
    among text DEFAULT NULL, many boolean DEFAULT NULL, claim text DEFAULT NULL, prefer text DEFAULT NULL,
    sight boolean DEFAULT NULL, take_with text DEFAULT NULL, person boolean DEFAULT NULL, decisive boolean DEFAULT NULL
) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_strip_nulls(jsonb_build_object(
    'among', among, 'many', many, 'claim', claim, 'prefer', prefer, 'sight', sight, 'take_with', take_with,
    'person', person, 'decisive', decisive));

CREATE OR REPLACE FUNCTION world.message(
    name text, actor text DEFAULT NULL, target text DEFAULT NULL, others text DEFAULT NULL, purpose text DEFAULT NULL
) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN world.attach(world.entity('message/' || name), 'message', jsonb_strip_nulls(jsonb_build_object(
        'name', name, 'actor', actor, 'target', target, 'others', others, 'purpose', purpose, 'is_refusal', false)));
END $$;

CREATE OR REPLACE FUNCTION world.refusal(name text, actor text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN world.attach(world.entity('message/' || name), 'message',
        jsonb_build_object('name', name, 'actor', actor, 'is_refusal', true));
END $$;

CREATE OR REPLACE FUNCTION world.event(name text, object text DEFAULT NULL, target text DEFAULT NULL) RETURNS text
LANGUAGE plpgsql AS $$
BEGIN
    RETURN world.attach(world.entity('event/' || name), 'event',
        jsonb_strip_nulls(jsonb_build_object('name', name, 'object', object, 'target', target)));
END $$;

-- The systems whose SQL was sound when it was defined and is no longer, as after a column has been dropped.
CREATE OR REPLACE FUNCTION world.broken_systems() RETURNS TABLE (system text, error text) LANGUAGE plpgsql AS $$
DECLARE
    own system_components;
    listed engine.module_systems;
BEGIN
    FOR own IN SELECT * FROM system_components ORDER BY name LOOP
        BEGIN
            PERFORM engine.check_system_sql(own.phase, own.sql), engine.check_due(own.due),
                    engine.replaced_system(own.replaces, own.phase);
        EXCEPTION WHEN OTHERS THEN
            RETURN QUERY SELECT own.name, SQLERRM;
        END;
    END LOOP;
    FOR listed IN SELECT * FROM engine.module_systems WHERE is_on AND NOT is_built_in ORDER BY name LOOP
        BEGIN
            PERFORM engine.check_module_system(listed.entry);
        EXCEPTION WHEN OTHERS THEN
            RETURN QUERY SELECT listed.name, SQLERRM;
        END;
    END LOOP;
END $$;
