-- Keys that spawners make, and a start that yields to any other.

-- What a lock may name for this thing to fit it: its key, or that of one of its prefabs.
CREATE OR REPLACE FUNCTION game.cuts_of(thing bigint) RETURNS text[] LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN game.key_of(thing) || ARRAY(
        SELECT 'prefab/' || layer FROM instance_components, unnest(game.layers(prefabs)) AS layer
        WHERE entity_id = thing);
END $$;

CREATE OR REPLACE FUNCTION game.fits_a_lock(thing bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
DECLARE
    cuts CONSTANT text[] := game.cuts_of(thing);
BEGIN
    RETURN EXISTS (SELECT FROM lockable_components WHERE key = ANY (cuts));
END $$;

-- Its source sorts below every other. The first room to be given keeps the part for as long as it exists.
CREATE OR REPLACE FUNCTION world.default_start(key text) RETURNS text LANGUAGE plpgsql AS $$
#variable_conflict use_column
BEGIN
    PERFORM engine.mention(default_start.key, as_room => true);
    INSERT INTO engine.start_rooms VALUES ('0 default', default_start.key)
    ON CONFLICT (source) DO UPDATE SET key = excluded.key
        WHERE NOT EXISTS (SELECT FROM engine.keys WHERE keys.key = start_rooms.key AND entity_id IS NOT NULL);
    RETURN default_start.key;
END $$;
