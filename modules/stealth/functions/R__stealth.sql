-- Always one row.
CREATE OR REPLACE VIEW game.stealth_rules AS
SELECT * FROM (TABLE stealth_rules_components UNION ALL TABLE default_stealth_rules) AS every_set
ORDER BY entity_id DESC LIMIT 1;

CREATE OR REPLACE TRIGGER server_reloads_noises AFTER INSERT OR UPDATE OR DELETE ON stealth_rules_components
EXECUTE FUNCTION engine.announce_rules();

CREATE OR REPLACE FUNCTION world.stealth_rules(fields jsonb) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN world.attach(world.entity('rules/stealth'), 'stealth_rules', fields);
END $$;

-- Conceals one side of an exit, and its door if it has one.
CREATE OR REPLACE FUNCTION world.secret_exit(room text, direction text, difficulty numeric DEFAULT NULL) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
    portal CONSTANT text := world.portal(room, direction);
    defined CONSTANT jsonb := engine.authored(portal, 'portal');
BEGIN
    IF defined IS NULL THEN
        RAISE undefined_object USING MESSAGE = format('the room %L has no exit %L', room, direction),
            HINT = 'Define it first, with world.exit or world.door.';
    END IF;
    PERFORM world.attach(part, 'concealed', jsonb_strip_nulls(jsonb_build_object('difficulty', difficulty)))
    FROM unnest(ARRAY[portal, defined ->> 'door_id']) AS part WHERE part IS NOT NULL;
    RETURN portal;
END $$;

-- What an entity adds to one of the three chances, by its nature and by its modifiers.
CREATE OR REPLACE FUNCTION game.stealth_bonus(entity bigint, stat text) RETURNS numeric LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN game.modifier(entity, stat)
        + coalesce((SELECT (to_jsonb(own.*) ->> stat)::numeric FROM stealthy_components AS own
                    WHERE own.entity_id = entity), 0);
END $$;

CREATE OR REPLACE FUNCTION game.may_try(entity bigint, of_deed text, now_ms bigint) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN NOT EXISTS (SELECT FROM stealth_tries WHERE entity_id = entity AND deed = of_deed AND ready_ms > now_ms);
END $$;

-- Returns those that were concealed. A zone's reset conceals again whatever was defined so.
CREATE OR REPLACE FUNCTION game.reveal_all(things bigint[]) RETURNS SETOF bigint LANGUAGE sql AS $$
    WITH revealed AS (DELETE FROM concealed_components WHERE entity_id = ANY (things) RETURNING entity_id),
    noted AS (
        INSERT INTO engine.disturbances
        SELECT entity_id, 'concealed' FROM revealed WHERE game.key_of(entity_id) IS NOT NULL ON CONFLICT DO NOTHING
    )
    SELECT entity_id FROM revealed
$$;

-- What is discovered together with a thing. For a portal or a door, that is the door and both sides of the exit.
CREATE OR REPLACE FUNCTION game.discovered_with(thing bigint) RETURNS SETOF bigint LANGUAGE sql STABLE AS $$
    SELECT entity_id FROM concealed_components
    WHERE entity_id = ANY (thing || ARRAY(
        SELECT unnest(ARRAY[way.entity_id, way.door_id, other_side.entity_id])
        FROM (SELECT * FROM portal_components WHERE entity_id = thing
              UNION ALL SELECT * FROM portal_components WHERE door_id = thing) AS way
        LEFT JOIN portal_components AS other_side
            ON (other_side.room_id, other_side.direction, other_side.destination_id)
             = (way.destination_id, way.back, way.room_id)))
$$;

-- Tells a finder of a portal, a thing or a person.
CREATE OR REPLACE FUNCTION game.discovery_event(finder bigint, thing bigint) RETURNS game.event
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN coalesce(
        (SELECT game.event('way_discovered', finder, entity_id, door_id, direction,
                           CASE WHEN door_id IS NOT NULL THEN 'door' END)
         FROM portal_components WHERE entity_id = thing),
        game.event('discovered', finder, thing, thing));
END $$;

CREATE OR REPLACE FUNCTION game.end_stealth() RETURNS void LANGUAGE sql AS $$
    DELETE FROM concealed_components
    WHERE ends_ms IS NOT NULL OR entity_id IN (SELECT character_id FROM accounts);
    DELETE FROM invisible_components WHERE ends_ms IS NOT NULL;
    DELETE FROM second_sight_components WHERE ends_ms IS NOT NULL;
    DELETE FROM sneaking_components;
$$;
