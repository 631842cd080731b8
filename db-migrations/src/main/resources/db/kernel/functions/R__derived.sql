-- Derived definitions: fields that the engine computes from a key's name or prefabs.

-- Replaces the derived definition of a component, which has the lowest precedence. Null fields delete it.
CREATE OR REPLACE FUNCTION engine.derive(
    of_key text, entity bigint, of_component text, derived jsonb, by_source text DEFAULT '0 derived'
) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    earlier jsonb;
    is_first boolean;
    old jsonb;
    new jsonb;
BEGIN
    SELECT count(*) = 0, (array_agg(fields) FILTER (WHERE source = by_source))[1] INTO is_first, earlier
    FROM engine.definitions WHERE key = of_key AND component = of_component;
    IF derived IS NOT DISTINCT FROM earlier THEN
        RETURN;
    ELSIF is_first THEN
        INSERT INTO engine.definitions VALUES (of_key, of_component, by_source, derived);
        PERFORM engine.apply_change(of_key, entity, components, NULL, derived)
        FROM components WHERE name = of_component;
        RETURN;
    END IF;
    old := engine.authored(of_key, of_component);
    IF earlier IS NOT NULL THEN
        DELETE FROM engine.definitions WHERE key = of_key AND component = of_component AND source = by_source;
    END IF;
    IF derived IS NOT NULL THEN
        INSERT INTO engine.definitions VALUES (of_key, of_component, by_source, derived);
    END IF;
    new := engine.authored(of_key, of_component);
    IF new IS DISTINCT FROM old THEN
        PERFORM engine.apply_change(of_key, entity, components, old, new) FROM components WHERE name = of_component;
    END IF;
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
    IF name IS NULL AND NOT EXISTS (SELECT FROM engine.definitions WHERE key = of_key AND source = '0 derived') THEN
        RETURN;
    END IF;
    PERFORM engine.derive(of_key, entity, 'noun', CASE WHEN name IS NOT NULL THEN
        jsonb_build_object('words', engine.nouns_of(name)) END);
    PERFORM engine.derive(of_key, entity, 'adjective', CASE WHEN name IS NOT NULL THEN jsonb_build_object('words',
        engine.adjectives_of(name, coalesce(engine.authored(of_key, 'noun') -> 'words', '[]'))) END);
    PERFORM engine.derive(of_key, entity, 'name', CASE WHEN engine.seems_plural(name) THEN
        '{"is_plural": true}'::jsonb END);
END $$;

-- Recomputes the definitions that are derived from a component that has changed.
CREATE OR REPLACE FUNCTION engine.derive_after(of_key text, entity bigint, changed text) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF changed = 'instance' THEN
        PERFORM engine.derive_from_prefabs(of_key, entity);
    ELSIF changed IN ('name', 'noun') THEN
        PERFORM engine.derive_from_name(of_key, entity);
    END IF;
END $$;
