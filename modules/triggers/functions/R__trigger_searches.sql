-- Finding things for triggers. A place may hold 50,000 things, and the world as many of the sort that is wanted.
-- A search reads a few of each list in turn, eight times more each round, so it costs about what the shorter one does.

-- What is in a holder: at any depth, or else directly or by presence.
CREATE OR REPLACE FUNCTION engine.some_contents(holder bigint, is_deep boolean, most bigint) RETURNS bigint[]
LANGUAGE plpgsql STABLE AS $$
<<search>>
DECLARE
    level bigint[] := ARRAY[holder];
    contents bigint[] := '{}';
BEGIN
    IF NOT is_deep THEN
        RETURN ARRAY(SELECT entity_id FROM game.things_in(holder) LIMIT most);
    END IF;
    WHILE level <> '{}' LOOP
        level := ARRAY(SELECT entity_id FROM position_components WHERE holder_id = ANY (search.level)
                       LIMIT some_contents.most - cardinality(search.contents));
        contents := contents || level;
    END LOOP;
    RETURN contents;
END $$;

-- What is made from `prefab/NAME`, or has or is a copy of a key. The index of prefabs allows only a bitmap scan.
CREATE OR REPLACE FUNCTION engine.some_examples(reference text, most bigint) RETURNS bigint[] LANGUAGE plpgsql STABLE
SET enable_bitmapscan = on AS $$
BEGIN
    IF reference LIKE 'prefab/%' THEN
        RETURN ARRAY(SELECT entity_id FROM game.instances_of(substr(reference, 8)) LIMIT most);
    END IF;
    RETURN ARRAY(SELECT entity_id FROM engine.keys WHERE key = reference AND entity_id IS NOT NULL
                 UNION ALL
                 SELECT entity_id FROM copy_components WHERE key = some_examples.reference LIMIT some_examples.most);
END $$;

-- One of those in a holder, or null.
CREATE OR REPLACE FUNCTION engine.find_in(holder bigint, reference text, is_deep boolean) RETURNS bigint
LANGUAGE plpgsql STABLE STRICT AS $$
DECLARE
    what CONSTANT text := regexp_replace(reference, '^prefab/', '');
    most bigint := 64;
    things bigint[];
    answer bigint;
BEGIN
    LOOP -- ends when `most` passes the length of either list
        things := engine.some_contents(holder, is_deep, most);
        answer := (SELECT min(thing) FROM unnest(things) AS thing WHERE game.is_a(thing, what));
        EXIT WHEN answer IS NOT NULL OR cardinality(things) < most;

        things := engine.some_examples(reference, most);
        answer := (SELECT min(thing) FROM unnest(things) AS thing
                   WHERE CASE WHEN is_deep THEN game.is_within(game.place_of(thing), holder)
                              ELSE EXISTS (SELECT FROM game.things_in(holder) WHERE entity_id = thing OFFSET 0) END);
        EXIT WHEN answer IS NOT NULL OR cardinality(things) < most;
        most := most * 8;
    END LOOP;
    RETURN answer;
END $$;

-- Whether game.scope would list a thing, found from the thing outwards.
CREATE OR REPLACE FUNCTION game.is_in_scope(actor bigint, thing bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
DECLARE
    place CONSTANT bigint := game.place_of(actor);
    holder bigint;
BEGIN
    LOOP -- outwards, which ends because nothing is inside itself
        holder := game.place_of(thing);
        IF actor IN (thing, holder) THEN
            RETURN true;
        ELSIF EXISTS (SELECT FROM game.things_in(place) WHERE entity_id = thing) THEN
            RETURN game.is_lit(place)
               AND (NOT game.is_country(place) OR thing IN (SELECT entity_id FROM game.things_near(actor)));
        ELSIF NOT EXISTS (SELECT FROM game.containers WHERE entity_id = holder AND shows_contents) THEN
            RETURN false;
        END IF;
        thing := holder;
    END LOOP;
END $$;

-- Keys of things in an actor's scope, including all those that are the subject of a trigger on this event.
CREATE OR REPLACE FUNCTION game.subjects_around(actor bigint, of_event text) RETURNS text[]
LANGUAGE plpgsql STABLE AS $$
<<search>>
DECLARE
    most bigint := 64;
    subjects text[];
    things bigint[];
BEGIN
    LOOP -- ends when `most` passes the length of either list
        IF cardinality(engine.some_contents(coalesce(game.place_of(actor), actor), true, most)) < most THEN
            RETURN ARRAY(SELECT key FROM game.scope(actor), game.keyed(entity_id));
        END IF;
        subjects := ARRAY(SELECT subject FROM trigger_components
                          WHERE event = subjects_around.of_event AND is_enabled LIMIT search.most);
        things := ARRAY(SELECT entity_id FROM engine.keys WHERE key = ANY (subjects)
                        UNION ALL
                        SELECT entity_id FROM copy_components WHERE key = ANY (search.subjects) LIMIT search.most);
        IF cardinality(subjects) < most AND cardinality(things) < most THEN
            RETURN ARRAY(SELECT game.key_of(thing) FROM unnest(things) AS thing WHERE game.is_in_scope(actor, thing));
        END IF;
        most := most * 8;
    END LOOP;
END $$;
