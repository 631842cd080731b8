-- The world API for any entity. docs/building.md describes it.

-- STABLE, so that "WHERE entity_id = world.id(...)" uses the index. Only a key that is new needs a write.
CREATE OR REPLACE FUNCTION world.id(key text) RETURNS bigint LANGUAGE plpgsql STABLE STRICT AS $$
DECLARE
    known engine.keys;
BEGIN
    SELECT * INTO known FROM engine.keys WHERE keys.key = id.key;
    RETURN CASE WHEN known.defined_by IS NULL THEN engine.mention(key) ELSE known.entity_id END;
END $$;

CREATE OR REPLACE FUNCTION world.entity(key text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.declare(key);
    RETURN key;
END $$;

CREATE OR REPLACE FUNCTION world.attach(key text, component text, fields jsonb DEFAULT '{}') RETURNS text
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.define(key, component, coalesce(fields, '{}'));
    RETURN key;
END $$;

CREATE OR REPLACE FUNCTION world.detach(key text, component text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.define(key, component, NULL);
    RETURN key;
END $$;

CREATE OR REPLACE FUNCTION world.remove(key text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    known CONSTANT engine.keys := engine.find_or_add_key(key);
    remover CONSTANT text COLLATE "C" := engine.source();
    overrules_live CONSTANT boolean := remover LIKE '3 %' AND known.removed_by IS DISTINCT FROM remover;
BEGIN
    IF known.defined_by IS NULL AND known.removed_by IS NULL THEN
        -- A file must also run on an empty database, where the line that defined the key may be long gone.
        IF remover = '9 live' THEN
            RAISE undefined_object USING MESSAGE = format('there is no key %L to remove', key);
        END IF;
    ELSIF known.defined_by > remover AND engine.outlives(known.defined_by, remover)
          AND NOT (overrules_live AND known.defined_by = '9 live') THEN
        RETURN key;
    END IF;
    UPDATE engine.keys SET defined_by = NULL, removed_by = greatest(removed_by, remover) WHERE keys.key = remove.key;
    DELETE FROM engine.definitions
    WHERE definitions.key = remove.key
      AND (source IN (remover, '0 derived') OR (overrules_live AND source = '9 live'));
    DELETE FROM entities WHERE id = known.entity_id;
    RETURN key;
END $$;

-- Nouns, adjectives and number follow the name, from a source below all others, unless content gives its own.
CREATE OR REPLACE FUNCTION engine.derive_from_name(of_key text) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    name CONSTANT text := engine.authored(of_key, 'name') ->> 'name';
    head CONSTANT text := substring(game.fold(game.name_head(name)) FROM '\S+$');
BEGIN
    PERFORM engine.define(of_key, 'noun', jsonb_build_object('words', array_remove(ARRAY[head], NULL)), '0 derived');
    PERFORM engine.define(of_key, 'adjective', jsonb_build_object('words', ARRAY(
        SELECT word FROM string_to_table(game.fold(name), ' ') AS word
        WHERE word NOT IN ('a', 'an', 'the', 'some', 'of', 'and')
          AND NOT coalesce(engine.authored(of_key, 'noun') -> 'words' ? word, false))), '0 derived');
    PERFORM engine.define(of_key, 'name', jsonb_build_object(
        'is_plural', name ~ '^([a-z]|Some |The )' AND name !~ '^an? ' AND head ~ '[^sui]s$'), '0 derived');
END $$;

CREATE OR REPLACE FUNCTION world.thing(
    key text, name text DEFAULT NULL, place text DEFAULT NULL, description text DEFAULT NULL,
    nouns text[] DEFAULT NULL, adjectives text[] DEFAULT NULL
) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.declare(key);
    IF nouns IS NOT NULL THEN
        PERFORM engine.define(key, 'noun', jsonb_build_object('words', nouns));
    END IF;
    IF adjectives IS NOT NULL THEN
        PERFORM engine.define(key, 'adjective', jsonb_build_object('words', adjectives));
    END IF;
    IF name IS NOT NULL THEN
        PERFORM engine.define(key, 'name', jsonb_build_object('name', name));
    END IF;
    IF engine.authored(key, 'name') ? 'name' THEN
        PERFORM engine.derive_from_name(key);
    END IF;
    IF description IS NOT NULL THEN
        PERFORM engine.define(key, 'description', jsonb_build_object('text', description));
    END IF;
    PERFORM engine.define(key, 'position', jsonb_strip_nulls(jsonb_build_object('holder_id', place)));
    RETURN key;
END $$;
