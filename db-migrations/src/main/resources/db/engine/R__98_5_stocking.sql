-- Contents for spawned things, keys that spawners make, and a start that yields to any other.

-- Fills what a spawner has just made, its gear, and whatever goes into those. Returns the member.
CREATE OR REPLACE FUNCTION game.add_contents(member bigint, spawner bigint) RETURNS bigint LANGUAGE plpgsql STRICT AS $$
DECLARE
    max_things CONSTANT integer := 1000;
    holders bigint[] := member || ARRAY(SELECT entity_id FROM position_components WHERE holder_id = member);
    made integer := 0;
    wanted record;
BEGIN
    WHILE holders <> '{}' LOOP
        FOR wanted IN SELECT what FROM contents_components, unnest(things) AS what WHERE entity_id = holders[1] LOOP
            made := made + 1;
            IF made > max_things THEN
                RAISE 'they come to more than % things', max_things;
            ELSIF NOT EXISTS (SELECT FROM game.prefabs WHERE name = wanted.what)
                  AND NOT EXISTS (SELECT FROM engine.keys WHERE key = wanted.what) THEN
                RAISE 'there is no prefab or key ''%''', wanted.what;
            END IF;
            holders := holders || game.make(wanted.what, holders[1]);
            -- As a copy, what a creature drops is cleared by the zone's reset. What is in a chest must outlast that.
            INSERT INTO copy_components SELECT holders[cardinality(holders)], game.key_of(spawner)
            WHERE NOT game.lies_loose(holders[cardinality(holders)])
            ON CONFLICT DO NOTHING;
        END LOOP;
        holders := holders[2:];
    END LOOP;
    RETURN member;
EXCEPTION
    WHEN lock_not_available OR transaction_rollback OR insufficient_resources THEN
        RAISE;
    WHEN OTHERS THEN
        RAISE WARNING 'the spawner % made no contents: %', game.key_of(spawner), SQLERRM;
        RETURN member;
END $$;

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
