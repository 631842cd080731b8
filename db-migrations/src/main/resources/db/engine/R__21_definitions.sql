-- Definitions: what each source says of a key's components.

-- A component's fields with every source laid over those below it. Null if it is not attached.
CREATE OR REPLACE FUNCTION engine.authored(of_key text, of_component text) RETURNS jsonb LANGUAGE plpgsql STABLE
SET enable_seqscan = off SET jit = off AS $$
DECLARE
    layer record;
    merged jsonb;
BEGIN
    FOR layer IN
        SELECT fields, starts_afresh FROM engine.definitions
        WHERE key = of_key AND component = of_component
          AND (source LIKE '0 %' OR source >= coalesce((SELECT removed_by FROM engine.keys WHERE key = of_key), ''))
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
            wanted, (SELECT string_agg(name, ', ' ORDER BY name) FROM components)),
            HINT = engine.suggestion(wanted, ARRAY(SELECT name FROM components));
    END IF;
    IF jsonb_typeof(fields) <> 'object' THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('the fields of %L must be a JSON object such as {"field": 1}, not %s', wanted, fields);
    END IF;
    valid := engine.fields_of(component.table_name);
    IF fields - valid <> '{}' THEN
        RAISE undefined_column USING MESSAGE = format('component %L has no field %L; its fields are: %s',
            wanted, (SELECT min(name) FROM jsonb_object_keys(fields - valid) AS name),
            coalesce(nullif(array_to_string(valid, ', '), ''), '(none)')),
            HINT = engine.suggestion((SELECT min(name) FROM jsonb_object_keys(fields - valid) AS name), valid);
    END IF;
    RETURN component;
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
    IF by_source LIKE '3 %' AND EXISTS (
        SELECT FROM engine.definitions WHERE key = of_key AND component = of_component AND source = '9 live')
    THEN
        DELETE FROM engine.definitions
        WHERE key = of_key AND component = of_component AND source = '9 live' AND (said IS NULL OR fields IS NULL);
        UPDATE engine.definitions
        SET fields = fields - ARRAY(SELECT name FROM jsonb_each(said) AS field (name, value)
                                    WHERE value IS DISTINCT FROM earlier.fields -> name),
            starts_afresh = false
        WHERE key = of_key AND component = of_component AND source = '9 live';
    END IF;
    RETURN true;
END $$;

-- Records a definition, and passes on to the live entity only what that has changed.
CREATE OR REPLACE FUNCTION engine.define(of_key text, of_component text, said jsonb, by_source text DEFAULT NULL)
RETURNS void LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    component CONSTANT components := engine.checked_component(of_component, said);
    entity CONSTANT bigint := engine.mention(of_key);
    source CONSTANT text := coalesce(by_source, engine.speaker());
    old CONSTANT jsonb := engine.authored(of_key, of_component);
    is_news CONSTANT boolean := engine.record_definition(of_key, of_component, said, source);
    new jsonb;
BEGIN
    IF NOT is_news AND source <> '9 live' THEN
        RETURN;
    END IF;
    NOTIFY rowan_rules; -- the world may now need a system that it did not
    new := engine.authored(of_key, of_component);
    IF source LIKE '3 %' AND entity IS NOT NULL AND (new || said <> new OR (new IS NULL) <> (said IS NULL)) THEN
        RAISE WARNING 'the % of ''%'' is overruled by %', of_component, of_key, engine.source_name(greatest(
            (SELECT removed_by FROM engine.keys WHERE key = of_key),
            (SELECT max(higher.source) FROM engine.definitions AS higher
             WHERE key = of_key AND higher.component = of_component)));
    END IF;
    -- A call made by hand also mends what plain SQL has changed since.
    PERFORM engine.apply_change(of_key, entity, component, old, new, CASE source WHEN '9 live' THEN said END);
    IF of_component = 'instance' THEN
        PERFORM engine.derive_from_prefabs(of_key, entity);
    ELSIF of_component IN ('name', 'noun') THEN
        PERFORM engine.derive_from_name(of_key, entity);
    END IF;
END $$;

-- Replaces what the engine itself says of a component, below every source. Null fields withdraw it.
CREATE OR REPLACE FUNCTION engine.derive(
    of_key text, entity bigint, of_component text, derived jsonb, by_source text DEFAULT '0 derived'
) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    earlier CONSTANT jsonb := (SELECT fields FROM engine.definitions
                               WHERE key = of_key AND component = of_component AND source = by_source);
    old jsonb;
BEGIN
    IF derived IS NOT DISTINCT FROM earlier THEN
        RETURN;
    END IF;
    old := engine.authored(of_key, of_component);
    IF earlier IS NOT NULL THEN
        DELETE FROM engine.definitions WHERE key = of_key AND component = of_component AND source = by_source;
    END IF;
    IF derived IS NOT NULL THEN
        INSERT INTO engine.definitions VALUES (of_key, of_component, by_source, derived);
    END IF;
    PERFORM engine.apply_change(of_key, entity, components, old, engine.authored(of_key, name))
    FROM components WHERE name = of_component;
END $$;

CREATE OR REPLACE FUNCTION engine.nouns_of(name text) RETURNS jsonb LANGUAGE plpgsql IMMUTABLE STRICT AS $$
BEGIN
    RETURN to_jsonb(array_remove(ARRAY[substring(game.fold(game.name_head(name)) FROM '\S+$')], NULL));
END $$;

CREATE OR REPLACE FUNCTION engine.adjectives_of(name text, nouns jsonb) RETURNS jsonb LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
    RETURN to_jsonb(ARRAY(SELECT word FROM string_to_table(game.fold(name), ' ') AS word
                          WHERE word NOT IN ('a', 'an', 'the', 'some', 'of', 'and') AND NOT nouns ? word));
END $$;

CREATE OR REPLACE FUNCTION engine.seems_plural(name text) RETURNS boolean LANGUAGE sql IMMUTABLE
RETURN name ~ '^([a-z]|Some |The )' AND name !~ '^an? ' AND coalesce(engine.nouns_of(name) ->> 0, '') ~ '[^sui]s$';

-- Nouns, adjectives and number follow the name, unless content gives its own.
CREATE OR REPLACE FUNCTION engine.derive_from_name(of_key text, entity bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    name CONSTANT text := engine.authored(of_key, 'name') ->> 'name';
BEGIN
    PERFORM engine.derive(of_key, entity, 'noun', CASE WHEN name IS NOT NULL THEN
        jsonb_build_object('words', engine.nouns_of(name)) END);
    PERFORM engine.derive(of_key, entity, 'adjective', CASE WHEN name IS NOT NULL THEN jsonb_build_object('words',
        engine.adjectives_of(name, coalesce(engine.authored(of_key, 'noun') -> 'words', '[]'))) END);
    PERFORM engine.derive(of_key, entity, 'name', CASE WHEN engine.seems_plural(name) THEN
        '{"is_plural": true}'::jsonb END);
END $$;
