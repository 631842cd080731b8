-- Writes ownership_changes, whoever makes the change. An owner is a player's character.

-- The tick opens each statement with a comment that names its system.
CREATE OR REPLACE FUNCTION engine.cause() RETURNS text LANGUAGE sql VOLATILE
RETURN CASE WHEN starts_with(current_query(), '/* ') AND current_setting('rowan.in_play', true) = 'on'
            THEN split_part(left(current_query(), 200), ' ', 2)
            ELSE coalesce(nullif(current_setting('rowan.file', true), ''), 'SQL by ' || session_user) END;

CREATE OR REPLACE FUNCTION engine.tick_in_progress() RETURNS bigint LANGUAGE plpgsql STABLE AS $$
DECLARE
    last_tick bigint;
BEGIN
    IF current_setting('rowan.in_play', true) = 'on' THEN
        SELECT tick INTO last_tick FROM engine.clock WHERE only_row;
    END IF;
    RETURN last_tick + 1;
END $$;

-- The nearest character that holds this. `earlier` has the former holders of what has just moved, by id.
CREATE OR REPLACE FUNCTION engine.owner_of(thing bigint, earlier jsonb) RETURNS bigint
LANGUAGE plpgsql STABLE STRICT AS $$
BEGIN
    FOR depth IN 1..100 LOOP
        IF earlier ? thing::text THEN
            thing := earlier ->> thing::text;
        ELSE
            thing := game.place_of(thing);
        END IF;
        EXIT WHEN thing IS NULL;
        PERFORM FROM accounts WHERE character_id = thing;
        IF FOUND THEN
            RETURN thing;
        END IF;
    END LOOP;
    RETURN NULL;
END $$;

CREATE OR REPLACE FUNCTION engine.name_for_history(entity bigint) RETURNS text LANGUAGE plpgsql STABLE STRICT AS $$
DECLARE
    called text;
BEGIN
    SELECT name INTO called FROM name_components WHERE entity_id = entity;
    IF NOT FOUND THEN
        SELECT label INTO called FROM entities WHERE id = entity;
    END IF;
    RETURN coalesce(called, '#' || entity);
END $$;

-- The name and owner of one side of a change. It is inlined, and calls no function for a room or a character.
CREATE OR REPLACE FUNCTION engine.party(holder bigint, earlier jsonb) RETURNS TABLE (name text, owner bigint)
LANGUAGE sql STABLE AS $$
    SELECT coalesce(name, engine.name_for_history(holder)), owner
    FROM (SELECT coalesce(room, player) AS name,
                 CASE WHEN room IS NOT NULL THEN NULL WHEN player IS NOT NULL THEN holder
                      ELSE engine.owner_of(holder, earlier) END AS owner
          FROM (SELECT (SELECT title FROM room_components WHERE entity_id = holder) AS room,
                       (SELECT name FROM accounts WHERE character_id = holder) AS player OFFSET 0) AS place
          OFFSET 0) AS known
$$;

CREATE OR REPLACE FUNCTION engine.has_history(thing bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM ownership_changes WHERE thing_id = thing);
END $$;

-- With = in place of BETWEEN, the planner may walk the whole table by id.
CREATE OR REPLACE FUNCTION engine.latest_change(thing bigint) RETURNS SETOF ownership_changes LANGUAGE sql STABLE AS $$
    SELECT * FROM ownership_changes WHERE thing_id BETWEEN thing AND thing ORDER BY thing_id DESC, id DESC LIMIT 1
$$;

-- A move that no player is party to counts if the thing has a history, or a creature takes it or parts with it alive.
-- So what spawners make, and the corpses that it leaves, come and go unrecorded.
CREATE OR REPLACE FUNCTION engine.is_notable_move(thing bigint, from_id bigint, to_id bigint) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN engine.has_history(thing)
        OR (from_id IS NOT NULL AND to_id IS NOT NULL
            AND EXISTS (SELECT FROM carrier_components WHERE entity_id IN (from_id, to_id))
            AND NOT EXISTS (SELECT FROM corpse_components WHERE entity_id = to_id));
END $$;

-- What has already been deleted, or is a pile that has been pocketed, is no loss to anyone.
CREATE OR REPLACE FUNCTION engine.is_spent(thing bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN NOT EXISTS (SELECT FROM entities WHERE id = thing)
        OR EXISTS (SELECT FROM pile_components WHERE entity_id = thing AND coins = 0);
END $$;

-- All that is in a thing changes hands with it. OFFSET 0 keeps each step a lookup, whatever the planner's settings.
CREATE OR REPLACE FUNCTION engine.record_moves(
    of_kind text, things bigint[], from_ids bigint[], to_ids bigint[], earlier jsonb
) RETURNS void LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    its_cause CONSTANT text := engine.cause();
    its_tick CONSTANT bigint := engine.tick_in_progress();
BEGIN
    -- While the module is off, nothing would trim the table.
    IF NOT game.is_module_on('history') THEN
        RETURN;
    END IF;
    WITH RECURSIVE changes AS (
        SELECT thing, from_id, to_id, loser.owner AS from_owner, gainer.owner AS to_owner,
               loser.name AS from_name, gainer.name AS to_name, NULL::bigint AS container
        FROM (SELECT unnest(things), unnest(from_ids), unnest(to_ids)) AS moves (thing, from_id, to_id),
             engine.party(from_id, earlier) AS loser, engine.party(to_id, '{}') AS gainer
        WHERE CASE WHEN loser.owner = gainer.owner THEN false
                   WHEN (SELECT true FROM accounts WHERE character_id = thing) THEN false
                   WHEN to_id IS NULL AND engine.is_spent(thing) THEN false
                   WHEN coalesce(loser.owner, gainer.owner) IS NOT NULL THEN true
                   ELSE of_kind = 'moved' AND engine.is_notable_move(thing, from_id, to_id) END
        UNION ALL
        SELECT held, from_id, to_id, from_owner, to_owner, from_name, to_name, thing
        FROM changes, LATERAL (SELECT entity_id FROM position_components WHERE holder_id = thing OFFSET 0) AS it (held)
        WHERE NOT earlier ? held::text AND (SELECT true FROM accounts WHERE character_id = held) IS NULL)
    INSERT INTO ownership_changes (
        tick, thing_id, from_id, to_id, from_owner, to_owner, kind, thing_name, from_name, to_name, inside, cause)
    SELECT its_tick, thing, from_id, to_id, from_owner, to_owner, of_kind,
           (SELECT name FROM name_components WHERE entity_id = thing), from_name, to_name,
           engine.name_for_history(container), its_cause
    FROM changes;
END $$;

CREATE OR REPLACE FUNCTION engine.record_updated_positions() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off AS $$
BEGIN
    -- Fast path for moves from room to room, which change no owner.
    IF EXISTS (SELECT FROM (SELECT holder_id FROM new_rows UNION ALL SELECT holder_id FROM old_rows) AS ends
               WHERE (SELECT true FROM room_components WHERE entity_id = holder_id) IS NULL) THEN
        PERFORM engine.record_moves('moved', array_agg(entity_id), array_agg(from_id), array_agg(to_id),
                                    jsonb_object_agg(entity_id, from_id))
        -- Grouped, since under the tick's settings a join of the two would compare every pair.
        FROM (SELECT entity_id, min(from_id) AS from_id, min(to_id) AS to_id
              FROM (SELECT entity_id, holder_id, NULL::bigint FROM old_rows
                    UNION ALL SELECT entity_id, NULL, holder_id FROM new_rows) AS ends (entity_id, from_id, to_id)
              GROUP BY entity_id ORDER BY entity_id) AS moves
        WHERE from_id IS DISTINCT FROM to_id
          AND (SELECT (SELECT true FROM room_components WHERE entity_id = from_id)
               FROM room_components WHERE entity_id = to_id) IS NULL
        HAVING count(*) > 0;
    END IF;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER ownership_follows_updates AFTER UPDATE ON position_components
REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows
FOR EACH STATEMENT EXECUTE FUNCTION engine.record_updated_positions();

CREATE OR REPLACE FUNCTION engine.record_inserted_positions() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off AS $$
BEGIN
    IF EXISTS (SELECT FROM new_rows WHERE (SELECT true FROM room_components WHERE entity_id = holder_id) IS NULL) THEN
        PERFORM engine.record_moves('made', array_agg(thing ORDER BY thing), '{}', array_agg(holder_id ORDER BY thing),
                                    jsonb_object_agg(thing, NULL::bigint))
        FROM (SELECT holder_id, array_agg(entity_id) AS things FROM new_rows GROUP BY holder_id
              HAVING engine.owner_of(min(entity_id), '{}') IS NOT NULL) AS owned, unnest(things) AS thing
        HAVING count(*) > 0;
    END IF;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER ownership_follows_inserts AFTER INSERT ON position_components
REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION engine.record_inserted_positions();

-- For a thing that loses its position and lives on.
CREATE OR REPLACE FUNCTION engine.record_deleted_positions() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off AS $$
BEGIN
    IF EXISTS (SELECT FROM old_rows WHERE (SELECT true FROM entities WHERE id = entity_id)) THEN
        PERFORM engine.record_moves('moved', array_agg(entity_id), array_agg(holder_id), '{}',
                                    jsonb_object_agg(entity_id, holder_id))
        FROM old_rows WHERE holder_id IS NOT NULL HAVING count(*) > 0;
    END IF;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER ownership_follows_deletions AFTER DELETE ON position_components
REFERENCING OLD TABLE AS old_rows FOR EACH STATEMENT EXECUTE FUNCTION engine.record_deleted_positions();

-- Plain SQL may give a new thing its place before its name.
CREATE OR REPLACE FUNCTION engine.name_new_thing() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off AS $$
BEGIN
    UPDATE ownership_changes SET thing_name = engine.name_for_history(thing_id) WHERE id = NEW.id;
    RETURN NULL;
END $$;

DROP TRIGGER IF EXISTS name_comes_at_the_commit ON ownership_changes;
CREATE CONSTRAINT TRIGGER name_comes_at_the_commit AFTER INSERT ON ownership_changes DEFERRABLE INITIALLY DEFERRED
FOR EACH ROW WHEN (NEW.thing_name IS NULL) EXECUTE FUNCTION engine.name_new_thing();

-- Reading the component tables has a high startup cost, so this takes many things at once.
CREATE OR REPLACE FUNCTION engine.record_destructions(things bigint[]) RETURNS void LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    its_cause CONSTANT text := engine.cause();
    its_tick CONSTANT bigint := engine.tick_in_progress();
BEGIN
    things := ARRAY(
        SELECT thing
        FROM (SELECT place.holder, array_agg(id) AS held
              FROM entities, LATERAL (SELECT (SELECT holder_id FROM position_components WHERE entity_id = id)
                                      OFFSET 0) AS place (holder)
              WHERE id = ANY (record_destructions.things) GROUP BY place.holder) AS holders,
             engine.party(holder, '{}'), unnest(held) AS thing
        WHERE coalesce((SELECT kind <> 'destroyed' OR at <> now() FROM engine.latest_change(thing)), owner IS NOT NULL)
          AND (SELECT coins = 0 FROM pile_components WHERE entity_id = thing) IS NOT true);
    IF things = '{}' THEN
        RETURN;
    END IF;
    WITH doomed AS MATERIALIZED (
        SELECT thing, (fields #>> '{position, holder_id}')::bigint AS holder,
               coalesce(fields #>> '{name, name}', label, '#' || thing) AS thing_name,
               jsonb_build_object(
                   'label', label, 'components', fields,
                   'key', coalesce((SELECT key FROM engine.keys WHERE entity_id = thing), fields #>> '{copy, key}'),
                   'contents', ARRAY(SELECT entity_id FROM position_components WHERE holder_id = thing ORDER BY 1))
                   AS remains,
               -- game.vanish has just put it nowhere, and that entry knows from whom and why.
               (SELECT id FROM engine.latest_change(thing)
                WHERE kind = 'moved' AND to_id IS NULL AND inside IS NULL AND at = now()) AS entry
        FROM (SELECT entity_id AS thing, min(label) AS label,
                     coalesce(jsonb_object_agg(component, fields) FILTER (WHERE component <> ''), '{}') AS fields
              FROM (SELECT *, NULL AS label FROM engine.components_of(things) AS stored (entity_id, component, fields)
                    UNION ALL SELECT id, '', NULL, label FROM entities WHERE id = ANY (things)) AS parts
              GROUP BY entity_id) AS whole
    ),
    -- No join, which would compare every pair if it were planned while the history was empty.
    amended AS (
        UPDATE ownership_changes
        SET kind = 'destroyed',
            remains = (SELECT jsonb_object_agg(entry, doomed.remains) FROM doomed WHERE entry IS NOT NULL) -> id::text
        WHERE id = ANY (ARRAY(SELECT entry FROM doomed WHERE entry IS NOT NULL))
    )
    INSERT INTO ownership_changes (tick, thing_id, from_id, from_owner, kind, thing_name, from_name, cause, remains)
    SELECT its_tick, thing, holder, owner, 'destroyed', thing_name, name, its_cause, remains
    FROM (SELECT holder, array_agg(thing) AS ids, array_agg(thing_name) AS names, array_agg(remains) AS all_remains
          FROM doomed WHERE entry IS NULL GROUP BY holder) AS holders,
         engine.party(holder, '{}'), unnest(ids, names, all_remains) AS held (thing, thing_name, remains)
    ORDER BY thing;
END $$;

-- game.add_coins names the other party. A payment between two players is one entry, made for the payer.
CREATE OR REPLACE FUNCTION engine.record_coins() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    purse CONSTANT bigint := coalesce(NEW.entity_id, OLD.entity_id);
    change CONSTANT bigint := coalesce(NEW.coins, 0) - coalesce(OLD.coins, 0);
    reason CONSTANT text := nullif(nullif(current_setting('rowan.coin_flow', true), ''), 'passed');
    other bigint := nullif(current_setting('rowan.coin_party', true), '');
    player text;
    keeper bigint := purse;
    other_keeper bigint; -- the player whose purse the other is
    pile bigint;
    party record;
BEGIN
    SELECT name INTO player FROM accounts WHERE character_id = purse AND change <> 0;
    IF NOT FOUND THEN
        -- A purse that is reserved for a player, as in a bank, counts as theirs.
        SELECT owner_id, engine.name_for_history(purse) INTO keeper, player
        FROM game.reserved_things WHERE entity_id = purse AND change <> 0;
    END IF;
    IF player IS NULL OR NOT game.is_module_on('history') THEN
        RETURN NULL;
    END IF;
    SELECT entity_id INTO pile FROM pile_components WHERE entity_id = other;
    IF pile IS NOT NULL THEN
        other := CASE WHEN change < 0 THEN game.place_of(pile) END;
    END IF;
    SELECT * INTO party FROM engine.party(other, '{}');
    other_keeper := CASE WHEN party.owner = other THEN other
                         ELSE (SELECT owner_id FROM game.reserved_things JOIN purse_components USING (entity_id)
                               WHERE entity_id = other) END;
    party.owner := coalesce(other_keeper, party.owner);
    IF change < 0 THEN
        INSERT INTO ownership_changes (
            tick, thing_id, coins, from_id, to_id, from_owner, to_owner, kind, thing_name, from_name, to_name, cause)
        VALUES (engine.tick_in_progress(), pile, -change, purse, other, keeper, party.owner, 'coins',
                game.coins_in_words(-change), player, party.name, concat_ws(', ', engine.cause(), reason));
    ELSIF reason IS NOT NULL OR other_keeper IS NULL THEN
        INSERT INTO ownership_changes (
            tick, thing_id, coins, from_id, to_id, from_owner, to_owner, kind, thing_name, from_name, to_name, cause)
        VALUES (engine.tick_in_progress(), pile, change, other, purse, party.owner, keeper, 'coins',
                game.coins_in_words(change), coalesce(party.name, CASE WHEN pile IS NOT NULL THEN 'a pile' END),
                player, concat_ws(', ', engine.cause(), reason));
    END IF;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER ownership_follows_coins AFTER INSERT OR UPDATE OF coins OR DELETE ON purse_components
FOR EACH ROW EXECUTE FUNCTION engine.record_coins();
