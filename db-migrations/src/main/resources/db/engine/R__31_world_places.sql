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
BEGIN
    IF coalesce(game.fold(written), '') = '' THEN
        RAISE invalid_parameter_value USING MESSAGE = format('%L is not a direction or the name of an exit', written);
    END IF;
    RETURN coalesce(
        (SELECT name FROM game.directions WHERE replace(game.fold(written), ' ', '') IN (name, abbreviation)),
        lower(trim(written)));
END $$;

-- The key of the portal that leaves a room in a direction: 'mill/yard:north'.
CREATE OR REPLACE FUNCTION world.portal(room text, direction text) RETURNS text LANGUAGE sql STABLE
RETURN room || ':' || replace(game.fold(engine.direction(direction)), ' ', '-');

CREATE OR REPLACE FUNCTION engine.define_portal(room text, direction text, destination text, fields jsonb)
RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    portal CONSTANT text := world.portal(room, direction);
    gone CONSTANT text := CASE WHEN engine.mention(room, as_room => true) IS NULL THEN room
                               WHEN engine.mention(destination, as_room => true) IS NULL THEN destination END;
BEGIN
    -- No error: the bundled world must still load after an operator has removed one of its rooms.
    IF gone IS NOT NULL THEN
        IF engine.source() >= '3' COLLATE "C" THEN
            RAISE WARNING 'the exit ''%'' is left out, because the room ''%'' is gone', portal, gone;
        END IF;
        RETURN;
    END IF;
    PERFORM engine.declare(portal);
    PERFORM engine.define(portal, 'portal', fields
        || jsonb_build_object('room_id', room, 'direction', direction, 'destination_id', destination));
    -- It went with a room that has since been replaced or defined again.
    PERFORM engine.instantiate(portal) FROM engine.keys
    WHERE key = portal AND entity_id IS NULL AND defined_by IS NOT NULL
      AND world.id(engine.authored(portal, 'portal') ->> 'destination_id') IS NOT NULL;
END $$;

CREATE OR REPLACE FUNCTION world.exit(
    room text, direction text, destination text,
    two_way boolean DEFAULT NULL, back text DEFAULT NULL, enabled boolean DEFAULT NULL
) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    way CONSTANT text := engine.direction(direction);
    portal CONSTANT text := world.portal(room, way);
    fields CONSTANT jsonb := jsonb_strip_nulls(jsonb_build_object('is_enabled', enabled));
    old CONSTANT jsonb := engine.authored(portal, 'portal');
    old_return CONSTANT text := world.portal(old ->> 'destination_id', coalesce(old ->> 'back', way));
    way_back text;
    new jsonb;
BEGIN
    IF coalesce(two_way, back IS NOT NULL OR old IS NULL OR old ->> 'back' IS NOT NULL) THEN
        way_back := engine.direction(coalesce(
            back, old ->> 'back', (SELECT opposite FROM game.directions WHERE name = way), way));
    END IF;
    PERFORM engine.define_portal(room, way, destination, fields || jsonb_build_object('back', way_back));

    -- An exit that has been turned elsewhere, or made one-way, takes its old way back with it.
    new := engine.authored(portal, 'portal');
    IF old ->> 'back' IS NOT NULL
       AND (old -> 'destination_id', old -> 'back') <> (new -> 'destination_id', new -> 'back')
       AND engine.authored(old_return, 'portal') @> jsonb_build_object('destination_id', room, 'back', way) THEN
        PERFORM world.remove(old_return);
    END IF;
    IF way_back IS NOT NULL AND new ->> 'destination_id' = destination THEN
        PERFORM engine.define_portal(destination, way_back, room, fields || jsonb_build_object('back', way));
    END IF;
    RETURN room;
END $$;
