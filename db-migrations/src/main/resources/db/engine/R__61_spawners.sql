-- Spawners. One whose population is full has no due time, and costs nothing.

CREATE OR REPLACE FUNCTION world.spawner(
    key text, prefabs text[] DEFAULT NULL, place text DEFAULT NULL, population integer DEFAULT NULL,
    delay interval DEFAULT NULL, layers jsonb DEFAULT NULL, carrying text[] DEFAULT NULL, wearing text[] DEFAULT NULL
) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN world.attach(world.entity(key), 'spawner', jsonb_strip_nulls(jsonb_build_object(
        'prefabs', prefabs, 'place', place, 'population', population, 'delay_ms', engine.milliseconds(delay),
        'layers', layers, 'carrying', carrying, 'wearing', wearing)));
END $$;

CREATE OR REPLACE FUNCTION engine.check_spawner() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF jsonb_typeof(NEW.layers) <> 'array' OR NEW.layers @? 'strict $[*] ? (@.type() != "object")'
       OR NEW.layers @? '$[*].* ? (@.type() != "number" || @ <= 0)' THEN
        RAISE invalid_parameter_value USING MESSAGE = format('%s is not a list of lotteries', NEW.layers),
            HINT = 'Each gives prefabs with positive weights, as in [{"strong": 1, "": 3}, {"axe": 1, "club": 1}].';
    END IF;
    PERFORM engine.mention_prefab(prefab)
    FROM unnest(NEW.prefabs || ARRAY(SELECT jsonb_object_keys(jsonb_array_elements(NEW.layers)))) AS prefab
    WHERE prefab <> '';
    PERFORM engine.mention_makeable(gear) FROM unnest(NEW.carrying || NEW.wearing) AS gear;
    PERFORM engine.mention(NEW.place) WHERE NEW.place LIKE '%/%';
    NEW.due_ms := -2;
    RETURN NEW;
END $$;

CREATE OR REPLACE TRIGGER spawner_is_sound
BEFORE INSERT OR UPDATE OF prefabs, place, population, layers, carrying, wearing ON spawner_components
FOR EACH ROW EXECUTE FUNCTION engine.check_spawner();

-- However one of its population goes, by death or by plain SQL, the spawner's delay begins.
CREATE OR REPLACE FUNCTION engine.note_vacancy() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE spawner_components SET due_ms = -1 WHERE entity_id = OLD.spawner_id AND due_ms IS NULL;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER vacancy_wakes_the_spawner AFTER DELETE ON spawned_components
FOR EACH ROW EXECUTE FUNCTION engine.note_vacancy();

-- One prefab of a lottery, by weight. The roll is from 0 up to 1.
CREATE OR REPLACE FUNCTION game.draw(lottery jsonb, roll double precision) RETURNS text LANGUAGE sql IMMUTABLE
RETURN (SELECT key
        FROM (SELECT key, sum(value::numeric) OVER (ORDER BY key COLLATE "C") / sum(value::numeric) OVER () AS up_to
              FROM jsonb_each(lottery)) AS shares
        WHERE roll < up_to ORDER BY up_to LIMIT 1);

-- Makes one of a spawner's population, with its gear. Null if it has nowhere to be, or cannot be made.
CREATE OR REPLACE FUNCTION game.spawn_member(spawner spawner_components, seed bigint, tick bigint, ordinal bigint)
RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
    place bigint := (SELECT entity_id FROM engine.keys WHERE key = spawner.place AND key LIKE '%/%');
    member bigint;
    gear record;
BEGIN
    IF spawner.place NOT LIKE '%/%' THEN
        SELECT entity_id INTO place FROM game.zone_keys(spawner.place) JOIN room_components USING (entity_id)
        ORDER BY game.dice(seed, tick, spawner.entity_id, ordinal || ' room ' || key) LIMIT 1;
    END IF;
    IF place IS NULL THEN
        RAISE 'its place, ''%'', has no room', spawner.place;
    END IF;
    member := game.spawn(spawner.prefabs || array_remove(ARRAY(
        SELECT game.draw(lottery, game.dice(seed, tick, spawner.entity_id, ordinal || ' layer ' || number))
        FROM jsonb_array_elements(spawner.layers) WITH ORDINALITY AS lotteries (lottery, number)
        WHERE lottery <> '{}'), ''), place);
    -- In open country, unless a prefab has given it a cell, it takes the first of fifty tries that it can stand in.
    UPDATE position_components SET x = tried.x, y = tried.y
    FROM (SELECT cell.* FROM country_components, generate_series(1, 50) AS try,
               LATERAL (SELECT floor(width * game.dice(seed, tick, member, 'x' || try))::integer AS x,
                               floor(height * game.dice(seed, tick, member, 'y' || try))::integer AS y) AS cell
          WHERE entity_id = place AND NOT EXISTS (SELECT FROM game.hindrance(member, place, cell.x, cell.y))
          LIMIT 1) AS tried
    WHERE entity_id = member AND (position_components.x, position_components.y) = (0, 0);
    INSERT INTO spawned_components VALUES (member, spawner.entity_id);
    FOR gear IN SELECT game.make(what, member) AS thing, number > cardinality(spawner.carrying) AS is_worn
                FROM unnest(spawner.carrying || spawner.wearing) WITH ORDINALITY AS listed (what, number)
    LOOP
        -- As a copy, it is cleared by the zone's reset once it lies loose.
        INSERT INTO copy_components SELECT gear.thing, key FROM engine.keys WHERE entity_id = spawner.entity_id
        ON CONFLICT DO NOTHING;
        PERFORM game.equip(gear.thing) WHERE gear.is_worn;
    END LOOP;
    RETURN member;
EXCEPTION
    WHEN lock_not_available OR transaction_rollback OR insufficient_resources THEN
        RAISE;
    WHEN OTHERS THEN
        RAISE WARNING 'the spawner % made nothing: %', game.key_of(spawner.entity_id), SQLERRM;
        RETURN NULL;
END $$;

-- A system sees the world as it was when its statement began. This looks afresh, and so finds what it has just made.
CREATE OR REPLACE FUNCTION game.onlookers_of_new(thing bigint) RETURNS bigint[] LANGUAGE plpgsql VOLATILE AS $$
BEGIN
    RETURN (SELECT game.onlookers(thing));
END $$;
