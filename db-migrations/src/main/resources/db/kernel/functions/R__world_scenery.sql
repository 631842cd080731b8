-- Something that a description mentions, to be examined but not listed. Its key is made of the room's and its own name.
CREATE OR REPLACE FUNCTION world.scenery(room text, name text, description text, nouns text[] DEFAULT NULL)
RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    key CONSTANT text := room || '.' || replace(regexp_replace(game.fold(name), '^(an?|the|some) ', ''), ' ', '-');
BEGIN
    RETURN world.attach(world.thing(key, name, room, description, nouns), 'scenery');
END $$;

-- The same, seen from each of several rooms or whole zones.
CREATE OR REPLACE FUNCTION world.backdrop(
    key text, name text, places text[], description text DEFAULT NULL, nouns text[] DEFAULT NULL
) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    PERFORM world.thing(key, name, description => description, nouns => nouns);
    PERFORM world.attach(key, 'presence', jsonb_build_object('places', places));
    RETURN world.attach(key, 'scenery');
END $$;

-- Attaches several components, written as in a prefab.
CREATE OR REPLACE FUNCTION world.attach_all(key text, components jsonb) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    IF jsonb_typeof(components) IS DISTINCT FROM 'object' THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('the components must be a JSON object such as {"takeable": {}}, not %s', components);
    END IF;
    PERFORM engine.define(attach_all.key, each.key, nullif(value, 'null')) FROM jsonb_each(components) AS each;
    RETURN key;
END $$;
