-- A lock's key must be defined, like any other key that content mentions.
CREATE OR REPLACE FUNCTION engine.check_lock() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.mention(NEW.key);
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER lock_names_a_key AFTER INSERT OR UPDATE OF key ON lockable_components
FOR EACH ROW WHEN (NEW.key IS NOT NULL) EXECUTE FUNCTION engine.check_lock();

-- An exit, with one door that is seen from both sides. The door starts shut, and locked if it has a key.
CREATE OR REPLACE FUNCTION world.door(
    key text, name text, room text, direction text, destination text,
    description text DEFAULT NULL, locked_by text DEFAULT NULL, enabled boolean DEFAULT NULL
) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    portal CONSTANT text := world.portal(room, direction);
    back text;
BEGIN
    PERFORM world.thing(key, name, description => description);
    PERFORM world.attach(key, 'openable');
    PERFORM world.attach(key, 'presence', jsonb_build_object('places', ARRAY[room, destination]));
    IF locked_by IS NOT NULL THEN
        PERFORM world.attach(key, 'lockable', jsonb_build_object('key', locked_by));
    END IF;
    PERFORM world.exit(room, direction, destination, enabled => enabled);
    back := engine.authored(game.meant_key(portal), 'portal') ->> 'back';
    -- A side is missing if the exit is one-way, or its room has been removed.
    PERFORM world.attach(side, 'portal', jsonb_build_object('door_id', key))
    FROM unnest(ARRAY[portal, CASE WHEN back IS NOT NULL THEN world.portal(destination, back) END]) AS side
    WHERE engine.authored(game.meant_key(side), 'portal') IS NOT NULL;
    RETURN key;
END $$;
