-- The world API for any entity. docs/world/things.md describes it.

-- STABLE, so that "WHERE entity_id = world.id(...)" uses the index. Only a key that is new needs a write.
CREATE OR REPLACE FUNCTION world.id(key text) RETURNS bigint LANGUAGE plpgsql STABLE STRICT
SET enable_seqscan = off SET jit = off AS $$
DECLARE
    known engine.keys;
BEGIN
    key := game.meant_key(key);
    SELECT * INTO known FROM engine.keys WHERE keys.key = id.key;
    -- A system's SQL may have a key that has been renamed since.
    IF NOT FOUND AND engine.source() = '9 live' THEN
        SELECT * INTO known FROM engine.keys WHERE keys.key = (SELECT engine.key_after(id.key, 0));
    END IF;
    RETURN CASE WHEN known.defined_by IS NULL THEN engine.mention(coalesce(known.key, key)) ELSE known.entity_id END;
END $$;

CREATE OR REPLACE FUNCTION world.entity(key text, afresh boolean DEFAULT false) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.declare(key, afresh IS true);
    RETURN key;
END $$;

CREATE OR REPLACE FUNCTION world.attach(
    key text, component text, fields jsonb DEFAULT '{}', afresh boolean DEFAULT false
) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.define(key, component, coalesce(fields, '{}'), afresh => afresh IS true);
    RETURN key;
END $$;

CREATE OR REPLACE FUNCTION world.detach(key text, component text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.define(key, component, NULL);
    RETURN key;
END $$;

CREATE OR REPLACE FUNCTION world.remove(key text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.retract(game.meant_key(key));
    RETURN key;
END $$;

CREATE OR REPLACE FUNCTION world.thing(
    key text, name text DEFAULT NULL, place text DEFAULT NULL, description text DEFAULT NULL,
    nouns text[] DEFAULT NULL, adjectives text[] DEFAULT NULL, prefabs text[] DEFAULT NULL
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
    IF description IS NOT NULL THEN
        PERFORM engine.define(key, 'description', jsonb_build_object('text', description));
    END IF;
    PERFORM engine.define(key, 'position', jsonb_strip_nulls(jsonb_build_object('holder_id', place)));
    IF prefabs IS NOT NULL THEN
        PERFORM engine.mention_prefab(prefab) FROM unnest(prefabs) AS prefab;
        PERFORM engine.define(key, 'instance', jsonb_build_object('prefabs', prefabs));
    END IF;
    RETURN key;
END $$;

-- Defines a zone's own key, such as mill, for the components that say something of the whole zone.
CREATE OR REPLACE FUNCTION engine.zone_entity(name text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    IF name LIKE '%/%' THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('%L is not a zone: that is the part before the slash', name);
    END IF;
    RETURN world.entity(name);
END $$;
