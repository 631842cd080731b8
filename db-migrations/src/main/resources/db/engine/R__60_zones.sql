-- Resetting a zone puts back what play has changed, and takes nothing from a player.

CREATE OR REPLACE FUNCTION world.zone(
    name text, reset_every interval DEFAULT NULL, only_when_empty boolean DEFAULT NULL
) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    IF name LIKE '%/%' THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('%L is not a zone: that is the part before the slash', name);
    END IF;
    RETURN world.attach(world.entity(name), 'zone', jsonb_strip_nulls(jsonb_build_object(
        'reset_every_ms', engine.milliseconds(reset_every), 'only_when_empty', only_when_empty)));
END $$;

CREATE OR REPLACE FUNCTION game.zone_keys(zone text) RETURNS SETOF engine.keys LANGUAGE sql STABLE AS $$
    SELECT * FROM engine.keys WHERE split_part(key, '/', 1) = zone AND key <> zone AND defined_by IS NOT NULL
$$;

CREATE OR REPLACE FUNCTION game.is_carried_by_a_character(thing bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM game.chain(thing) JOIN accounts ON character_id = entity_id)
        OR game.dead_owner_of(thing) IS NOT NULL;
END $$;

-- Whether nothing but containers and a room hold it, as opposed to a creature that has it as gear.
CREATE OR REPLACE FUNCTION game.lies_loose(thing bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN NOT EXISTS (SELECT FROM game.chain(thing)
                       LEFT JOIN container_components AS container USING (entity_id)
                       LEFT JOIN room_components AS room USING (entity_id)
                       WHERE depth > 0 AND container.entity_id IS NULL AND room.entity_id IS NULL);
END $$;

CREATE OR REPLACE FUNCTION game.holds_a_character(thing bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM position_components JOIN accounts ON character_id = entity_id WHERE holder_id = thing)
        OR EXISTS (SELECT FROM passenger_components JOIN accounts ON character_id = entity_id WHERE vehicle_id = thing);
END $$;

-- Sets fields of one component to their authored values, or their defaults, for all these keys at once.
CREATE OR REPLACE FUNCTION engine.restore_fields(component components, names text[], of_keys text[]) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    columns text;
    live_values text;
    authored_values text;
BEGIN
    SELECT string_agg(quote_ident(attname), ', '), string_agg('live.' || quote_ident(attname), ', '),
           string_agg(format('CASE WHEN fields ? %L THEN typed.%I ELSE %s END',
                             attname, attname, coalesce(pg_get_expr(adbin, adrelid), 'NULL')), ', ')
    INTO columns, live_values, authored_values
    FROM pg_attribute LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
    WHERE attrelid = quote_ident(component.table_name)::regclass AND attname = ANY (names);
    EXECUTE format($sql$
        WITH authored AS MATERIALIZED (
            SELECT entity_id, engine.keys_to_ids(fields) AS fields
            FROM engine.keys, engine.authored(key, $2) AS fields
            WHERE key = ANY ($1) AND fields IS NOT NULL)
        UPDATE %1$I AS live SET (%2$s) = ROW(%4$s)
        FROM authored, jsonb_populate_record(NULL::%1$I, fields) AS typed
        WHERE live.entity_id = authored.entity_id AND ROW(%3$s) IS DISTINCT FROM ROW(%4$s)
        $sql$, component.table_name, columns, live_values, authored_values)
    USING of_keys, component.name;
END $$;

-- Whatever a trigger has changed goes back whole: attached, detached, and in every field.
CREATE OR REPLACE FUNCTION engine.undo_disturbances(zone text) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    disturbed record;
BEGIN
    FOR disturbed IN
        DELETE FROM engine.disturbances USING game.zone_keys(zone) AS keys, components
        WHERE disturbances.entity_id = keys.entity_id AND name = component
        RETURNING key, keys.entity_id, components, table_name, engine.authored(key, component) AS fields
    LOOP
        IF disturbed.fields IS NULL THEN
            EXECUTE format('DELETE FROM %I WHERE entity_id = $1', disturbed.table_name) USING disturbed.entity_id;
        ELSE
            PERFORM engine.write_component(disturbed.entity_id, disturbed.table_name, disturbed.fields);
            PERFORM engine.restore_fields(disturbed.components, names, ARRAY[disturbed.key])
            FROM engine.fields_of(disturbed.table_name) AS names WHERE names <> '{}';
        END IF;
    END LOOP;
END $$;

CREATE OR REPLACE FUNCTION world.reset(zone text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    missing text;
    registered components;
BEGIN
    IF NOT EXISTS (SELECT FROM game.zone_keys(zone)) THEN
        RAISE undefined_object USING MESSAGE = format('there is no zone %L', zone), HINT = engine.suggestion(
            zone, ARRAY(SELECT DISTINCT split_part(key, '/', 1) FROM engine.keys WHERE defined_by IS NOT NULL));
    END IF;

    -- Copies that players have let go of are cleared, so that things do not pile up.
    DELETE FROM entities WHERE id = ANY (ARRAY(
        SELECT entity_id FROM copy_components
        WHERE split_part(key, '/', 1) = zone
          AND NOT game.is_carried_by_a_character(entity_id) AND NOT game.holds_a_character(entity_id)
          AND game.lies_loose(entity_id)));

    -- What a player carries becomes their own copy, and counts as missing.
    WITH kept AS (
        INSERT INTO copy_components
        SELECT entity_id, key FROM game.zone_keys(zone) WHERE game.is_carried_by_a_character(entity_id)
        ON CONFLICT (entity_id) DO UPDATE SET key = excluded.key
        RETURNING key)
    UPDATE engine.keys SET entity_id = NULL FROM kept WHERE keys.key = kept.key;

    -- Portals come last, and only where both of their rooms exist.
    FOR missing IN SELECT key FROM game.zone_keys(zone) WHERE entity_id IS NULL
                   ORDER BY engine.authored(key, 'portal') IS NOT NULL, key
    LOOP
        PERFORM engine.instantiate(missing)
        FROM engine.keys_to_ids(coalesce(engine.authored(missing, 'portal'), '{}')) AS portal
        WHERE NOT (portal @> '{"room_id": null}' OR portal @> '{"destination_id": null}');
    END LOOP;

    DELETE FROM engine.delayed_effects USING game.zone_keys(zone) WHERE trigger_id = entity_id;
    PERFORM engine.undo_disturbances(zone);

    -- Positions first, since moving a thing takes it off whoever should wear it.
    FOR registered IN SELECT * FROM components WHERE play_fields <> '{}' ORDER BY name <> 'position', id LOOP
        PERFORM engine.restore_fields(registered, registered.play_fields, keys)
        FROM (SELECT array_agg(DISTINCT key) AS keys
              FROM game.zone_keys(zone) JOIN engine.definitions USING (key)
              WHERE component = registered.name
                AND NOT (component = 'position' AND game.holds_a_character(entity_id))) AS authored
        WHERE keys IS NOT NULL;
    END LOOP;
    RETURN zone;
END $$;

-- A timed reset. One zone's failure must not stop the others.
CREATE OR REPLACE FUNCTION game.try_reset(zone text) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    PERFORM world.reset(zone);
    RETURN true;
EXCEPTION
    WHEN lock_not_available OR transaction_rollback OR insufficient_resources THEN
        RAISE;
    WHEN OTHERS THEN
        RAISE WARNING 'the zone % could not be reset: %', zone, SQLERRM;
        RETURN false;
END $$;

-- The first time after now that keeps a period's phase. -1 means that it has not started.
CREATE OR REPLACE FUNCTION game.next_due(due_ms bigint, every_ms bigint, now_ms bigint) RETURNS bigint
LANGUAGE sql IMMUTABLE
RETURN CASE WHEN due_ms < 0 THEN now_ms + every_ms ELSE due_ms + every_ms * ((now_ms - due_ms) / every_ms + 1) END;
