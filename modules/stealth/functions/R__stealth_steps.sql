-- The module's conditions and effects.

CREATE OR REPLACE FUNCTION game.condition_unseen(step jsonb, scene game.scene) RETURNS boolean LANGUAGE sql STABLE
RETURN EXISTS (SELECT FROM concealed_components WHERE entity_id = (step ->> 'thing')::bigint)
    OR EXISTS (SELECT FROM invisible_components WHERE entity_id = (step ->> 'thing')::bigint);

-- Who perceives a thing and is where it is, itself included.
CREATE OR REPLACE FUNCTION game.witnesses_of(thing bigint) RETURNS bigint[] LANGUAGE sql STABLE
RETURN game.perceivers(game.onlookers(thing), thing);

CREATE OR REPLACE FUNCTION game.effect_conceal(step jsonb, scene game.scene) RETURNS SETOF game.event
LANGUAGE plpgsql AS $$
DECLARE
    thing CONSTANT bigint := step ->> 'thing';
    witnesses CONSTANT bigint[] := game.witnesses_of(thing);
BEGIN
    DELETE FROM discoveries WHERE entity_id = thing;
    INSERT INTO concealed_components (entity_id, difficulty)
    VALUES (thing, coalesce((step ->> 'difficulty')::numeric, 0))
    ON CONFLICT (entity_id) DO UPDATE SET difficulty = excluded.difficulty;
    INSERT INTO engine.disturbances SELECT thing, 'concealed' WHERE game.key_of(thing) IS NOT NULL
    ON CONFLICT DO NOTHING;
    RETURN NEXT game.event('hid', thing, audience => witnesses);
END $$;

-- Ends concealment, and invisibility that would have worn off.
CREATE OR REPLACE FUNCTION game.effect_reveal(step jsonb, scene game.scene) RETURNS SETOF game.event
LANGUAGE plpgsql AS $$
DECLARE
    thing CONSTANT bigint := step ->> 'thing';
BEGIN
    RETURN QUERY SELECT event.* FROM game.reveal_all(ARRAY[thing]),
                                     game.event('revealed', thing, audience => game.onlookers(thing)) AS event;
    DELETE FROM invisible_components WHERE entity_id = thing AND ends_ms IS NOT NULL;
    IF FOUND THEN
        RETURN NEXT game.event('turned_visible', thing, audience => game.onlookers(thing));
    END IF;
END $$;

CREATE OR REPLACE FUNCTION game.effect_discover(step jsonb, scene game.scene) RETURNS SETOF game.event
LANGUAGE plpgsql AS $$
DECLARE
    finder CONSTANT bigint := step ->> 'whom';
    thing CONSTANT bigint := step ->> 'thing';
BEGIN
    INSERT INTO discoveries SELECT game.discovered_with(thing), finder ON CONFLICT DO NOTHING;
    IF FOUND THEN
        RETURN NEXT game.discovery_event(finder, thing);
    END IF;
END $$;

-- A second dose never shortens the time, and leaves alone what is so for good.
CREATE OR REPLACE FUNCTION game.effect_turn_invisible(step jsonb, scene game.scene) RETURNS SETOF game.event
LANGUAGE plpgsql AS $$
DECLARE
    thing CONSTANT bigint := step ->> 'thing';
BEGIN
    IF NOT EXISTS (SELECT FROM invisible_components WHERE entity_id = thing) THEN
        RETURN NEXT game.event('turned_invisible', thing, audience => game.witnesses_of(thing));
    END IF;
    INSERT INTO invisible_components AS own (entity_id, ends_ms)
    VALUES (thing, (step ->> 'now_ms')::bigint + (step ->> 'seconds')::bigint * 1000)
    ON CONFLICT (entity_id) DO UPDATE SET ends_ms = excluded.ends_ms WHERE own.ends_ms < excluded.ends_ms;
END $$;

CREATE OR REPLACE FUNCTION game.effect_see_invisible(step jsonb, scene game.scene) RETURNS SETOF game.event
LANGUAGE plpgsql AS $$
DECLARE
    viewer CONSTANT bigint := step ->> 'whom';
BEGIN
    IF NOT EXISTS (SELECT FROM second_sight_components WHERE entity_id = viewer) THEN
        RETURN NEXT game.event('sight_sharpened', viewer);
    END IF;
    INSERT INTO second_sight_components AS own (entity_id, ends_ms)
    VALUES (viewer, (step ->> 'now_ms')::bigint + (step ->> 'seconds')::bigint * 1000)
    ON CONFLICT (entity_id) DO UPDATE SET ends_ms = excluded.ends_ms WHERE own.ends_ms < excluded.ends_ms;
END $$;
