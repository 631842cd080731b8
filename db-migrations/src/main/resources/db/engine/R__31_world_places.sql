-- The world API for rooms and exits. docs/building.md describes it.

CREATE OR REPLACE FUNCTION world.room(key text, title text DEFAULT NULL, description text DEFAULT NULL) RETURNS text
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.declare(key);
    PERFORM engine.define(key, 'room', jsonb_strip_nulls(
        jsonb_build_object('title', title, 'description', description)));
    RETURN key;
END $$;

CREATE OR REPLACE FUNCTION world.start(key text) RETURNS text LANGUAGE plpgsql AS $$
#variable_conflict use_column
BEGIN
    PERFORM engine.mention(start.key, as_room => true);
    INSERT INTO engine.start_rooms VALUES (engine.source(), start.key)
    ON CONFLICT (source) DO UPDATE SET key = excluded.key WHERE start_rooms.key <> excluded.key;
    IF FOUND AND engine.source() LIKE '3 %' THEN
        DELETE FROM engine.start_rooms WHERE source = '9 live';
    END IF;
    RETURN start.key;
END $$;

-- 'north' for 'N'; a name as it is, in lower case.
CREATE OR REPLACE FUNCTION engine.direction(written text) RETURNS text LANGUAGE plpgsql STABLE AS $$
DECLARE
    letters CONSTANT text := replace(game.fold(written), ' ', '');
BEGIN
    IF coalesce(letters, '') = '' THEN
        RAISE invalid_parameter_value USING MESSAGE = format('%L is not a direction or the name of an exit', written);
    END IF;
    RETURN coalesce(
        (SELECT name FROM game.directions WHERE name = letters OR abbreviation = letters), lower(trim(written)));
END $$;

-- The key of the portal that leaves a room in a direction: 'mill/yard:north'.
CREATE OR REPLACE FUNCTION world.portal(room text, direction text) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN room || ':' || replace(game.fold(engine.direction(direction)), ' ', '-');
END $$;

-- The direction that leads back from an exit with these arguments, or null. A name is its own opposite.
CREATE OR REPLACE FUNCTION engine.way_back(way text, arguments jsonb) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN CASE WHEN arguments -> 'two_way' IS DISTINCT FROM 'false' THEN
        coalesce(arguments ->> 'back', (SELECT opposite FROM game.directions WHERE name = way), way) END;
END $$;

-- Stores one source's arguments for an exit. Returns whether the source has said something new.
CREATE OR REPLACE FUNCTION engine.record_exit_call(of_portal text, by_source text, said jsonb) RETURNS boolean
LANGUAGE plpgsql AS $$
DECLARE
    is_news CONSTANT boolean := NOT EXISTS (
        SELECT FROM engine.exit_calls WHERE portal = of_portal AND source = by_source AND arguments @> said);
BEGIN
    INSERT INTO engine.exit_calls AS earlier VALUES (of_portal, by_source, nextval('engine.turns'), said)
    ON CONFLICT (portal, source) DO UPDATE SET turn = excluded.turn, arguments = earlier.arguments || said, said_at = now();
    -- What an operator has just changed in a file replaces what was tried out earlier outside files.
    IF is_news AND by_source LIKE '3 %' THEN
        DELETE FROM engine.exit_calls WHERE portal = of_portal AND source = '9 live';
    END IF;
    -- Portals' foreign keys are checked at commit, beyond any setting here, perhaps by a plan made for a few rooms.
    IF currval('engine.turns') % 1000 = 0 THEN
        DISCARD PLANS;
    END IF;
    RETURN is_news;
END $$;

-- Lays the calls for one exit over each other, and stores the result.
CREATE OR REPLACE FUNCTION engine.merge_exit_calls(of_portal text, of_room text, way text) RETURNS engine.exits
LANGUAGE plpgsql AS $$
DECLARE
    latest engine.exit_calls;
    merged jsonb := '{}';
    way_back text;
    stored engine.exits;
BEGIN
    FOR latest IN SELECT * FROM engine.exit_calls WHERE portal = of_portal ORDER BY source LOOP
        merged := merged || latest.arguments;
    END LOOP;
    way_back := engine.way_back(way, merged);
    INSERT INTO engine.exits VALUES (
        of_portal, of_room, merged ->> 'direction', merged ->> 'destination', way_back,
        CASE WHEN way_back IS NOT NULL THEN world.portal(merged ->> 'destination', way_back) END,
        (merged -> 'enabled')::boolean, latest.source, latest.turn)
    RETURNING * INTO stored;
    RETURN stored;
END $$;

CREATE OR REPLACE FUNCTION world.exit(
    room text, direction text, destination text,
    two_way boolean DEFAULT NULL, back text DEFAULT NULL, enabled boolean DEFAULT NULL
) RETURNS text LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    caller CONSTANT text := engine.speaker();
    way CONSTANT text := engine.direction(direction);
    outward CONSTANT text := world.portal(room, way);
    ends CONSTANT bigint[] := ARRAY[
        engine.mention(room, as_room => true), engine.mention(destination, as_room => true)];
    said CONSTANT jsonb := jsonb_strip_nulls(jsonb_build_object(
        'direction', way, 'destination', destination, 'enabled', enabled,
        'two_way', coalesce(two_way, nullif(back IS NOT NULL, false)),
        'back', CASE WHEN back IS NOT NULL THEN engine.direction(back) END));
    is_news CONSTANT boolean := engine.record_exit_call(outward, caller, said);
    old engine.exits;
    new engine.exits;
    overruled text;
    touched text;
    meant text;
BEGIN
    -- No error: the bundled world must still load after an operator has removed one of its rooms.
    IF (ends[1] IS NULL OR ends[2] IS NULL) AND caller >= '3' COLLATE "C" THEN
        RAISE WARNING 'the exit ''%'' is left out, because the room ''%'' is gone',
            outward, CASE WHEN ends[1] IS NULL THEN room ELSE destination END;
    END IF;
    -- Any name will do for an exit, so one that looks like a slip is no error.
    IF caller >= '3' COLLATE "C" AND back IS NULL AND NOT EXISTS (SELECT FROM game.directions WHERE name = way) THEN
        meant := engine.nearest(way, ARRAY(SELECT name FROM game.directions WHERE length(name) > 3));
        IF meant IS NOT NULL THEN
            RAISE WARNING '''%'' is not a direction, so it is taken as the name of an exit', way
                USING HINT = format('Did you mean %L? If not, name the way back with back =>.', meant);
        END IF;
    END IF;
    DELETE FROM engine.exits WHERE portal = outward RETURNING * INTO old;
    new := engine.merge_exit_calls(outward, room, way);
    -- The caller may go on to mention its way back, which must then count as removed and not as never defined.
    IF new.source <> caller AND two_way IS NOT false THEN
        overruled := world.portal(destination, engine.way_back(way, said));
    END IF;
    IF is_news OR caller = '9 live' THEN
        PERFORM engine.lift_live_removal(outward, caller), engine.lift_live_removal(new.return_portal, caller);
    END IF;
    FOREACH touched IN ARRAY array_remove(
        ARRAY[outward, new.return_portal, nullif(old.return_portal, new.return_portal), overruled], NULL)
    LOOP
        PERFORM engine.settle(touched);
    END LOOP;
    RETURN room;
END $$;
