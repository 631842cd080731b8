-- What triggers do. Effects run one after another, since each may depend on the last.

-- Whose words a trigger's message repeats, if anyone's.
CREATE OR REPLACE FUNCTION game.quoted_in(event game.event) RETURNS bigint LANGUAGE sql IMMUTABLE
RETURN CASE WHEN strpos(game.lower((event).template COLLATE "C"), '{text}') > 0 THEN (event).actor END;

-- Sets or adds to a field, or attaches or detaches a component, and notes that for the zone's next reset.
CREATE OR REPLACE FUNCTION engine.change_component(step jsonb, thing bigint, scene game.scene) RETURNS SETOF game.event
LANGUAGE plpgsql AS $$
DECLARE
    table_name CONSTANT text := (engine.checked_component(step ->> 'component', '{}')).table_name;
    changed bigint := 1;
BEGIN
    IF step ->> 'do' = 'attach' THEN
        PERFORM engine.write_component(thing, table_name, engine.fields_meant(step -> 'fields', scene));
    ELSIF step ->> 'do' = 'detach' THEN
        EXECUTE format('DELETE FROM %I WHERE entity_id = $1', table_name) USING thing;
        GET DIAGNOSTICS changed = ROW_COUNT;
    ELSE
        EXECUTE format('UPDATE %1$I AS live SET %2$I = %3$s FROM jsonb_populate_record(NULL::%1$I, $2) AS given '
                       'WHERE live.entity_id = $1 AND live.%2$I IS DISTINCT FROM %3$s',
            table_name, step ->> 'field',
            format(CASE step ->> 'do' WHEN 'add' THEN 'live.%1$I + given.%1$I' ELSE 'given.%1$I' END, step ->> 'field'))
        USING thing, engine.fields_meant(jsonb_build_object(step ->> 'field', step -> 'value'), scene);
        GET DIAGNOSTICS changed = ROW_COUNT;
    END IF;
    IF changed > 0 THEN
        INSERT INTO engine.disturbances VALUES (thing, step ->> 'component') ON CONFLICT DO NOTHING;
        RETURN NEXT game.event('changed', scene.actor, thing);
    END IF;
END $$;

-- Whether an effect may touch the thing and the place that it names. `builder` is that of its trigger, if it has one.
CREATE OR REPLACE FUNCTION engine.may_affect(step jsonb, named bigint, place bigint, scene game.scene, builder bigint)
RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN engine.is_in_zones_of(builder, named) AND engine.is_in_zones_of(builder, place)
       -- What is fired may be an admin's, which could do anything to the actor.
       AND (step ->> 'do' <> 'fire' OR engine.is_in_zones_of(builder, scene.actor))
       AND NOT (step ->> 'do' IN ('move', 'destroy', 'set', 'add', 'attach', 'detach')
                AND game.is_kept_from(scene.actor, game.place_of(named)))
       AND NOT (step @> '{"component": "health"}' AND named IN (SELECT entity_id FROM game.awaiting_reconnection));
END $$;

CREATE OR REPLACE FUNCTION engine.apply_effect(step jsonb, scene game.scene, builder bigint) RETURNS SETOF game.event
LANGUAGE plpgsql AS $$
DECLARE
    named CONSTANT bigint := engine.meant(step ->> 'thing', scene);
    place CONSTANT bigint := engine.meant(step ->> 'place', scene);
    message game.event := game.event(NULL, scene.actor, scene.object, scene.target, scene.text, NULL, step ->> 'text');
BEGIN
    -- What a step names may have been destroyed, which is no fault.
    IF (step ->> 'thing' IS NOT NULL AND named IS NULL)
       OR (step ->> 'place' IS NOT NULL AND place IS NULL)
       OR NOT engine.may_affect(step, named, place, scene, builder) THEN
        RETURN;
    END IF;
    CASE step ->> 'do'
    WHEN 'set', 'add', 'attach', 'detach' THEN
        RETURN QUERY SELECT * FROM engine.change_component(step, named, scene);
    WHEN 'move' THEN
        RETURN QUERY SELECT * FROM game.move(named, place);
    WHEN 'create' THEN
        RETURN NEXT game.event('created', scene.actor, game.make(step ->> 'what', place));
    WHEN 'destroy' THEN
        IF game.vanish(named) THEN
            RETURN NEXT game.event('destroyed', scene.actor, named);
        END IF;
    WHEN 'mark', 'unmark', 'hint', 'hurt', 'heal', 'pay', 'award' THEN
        RETURN QUERY SELECT * FROM engine.affect_person(step, named, scene);
    WHEN 'once' THEN
        UPDATE trigger_components SET is_enabled = false WHERE entity_id = scene.trigger_id;
    WHEN 'fire' THEN
        IF NOT EXISTS (SELECT FROM value_changer_components WHERE entity_id = named
                       UNION ALL SELECT FROM trigger_components WHERE entity_id = named) THEN
            RAISE '''%'' is neither a trigger nor a value changer', step ->> 'thing';
        END IF;
        RETURN QUERY SELECT effect.*
                     FROM value_changer_components AS changer,
                          engine.apply_effect(engine.step_of(changer), scene,
                                              coalesce(apply_effect.builder,
                                                       engine.builder_of(named, 'value_changer'))) AS effect
                     WHERE entity_id = named;
        RETURN QUERY SELECT (game.event('fired', scene.actor, named, scene.object, scene.text)).*
                     FROM trigger_components WHERE entity_id = named;
    WHEN 'announce' THEN
        message.kind := 'trigger_announced';
        message.audience := game.listeners(game.room_of(place));
        message.variant := CASE WHEN scene.actor = ANY (message.audience) THEN 'with_actor' END;
        RETURN NEXT message;
    WHEN 'tell', 'refuse' THEN
        message.kind := CASE step ->> 'do' WHEN 'tell' THEN 'trigger_told' ELSE 'trigger_refused' END;
        RETURN NEXT message;
        IF step ->> 'others' IS NOT NULL AND engine.is_in_zones_of(builder, scene.actor) THEN
            RETURN NEXT game.event('trigger_announced', scene.actor, scene.object, scene.target, scene.text,
                                   template => step ->> 'others', audience => game.onlookers(scene.actor));
        END IF;
    END CASE;
END $$;

-- Runs effects up to a wait, and stores the rest. If one fails, all are undone and logged, and play goes on.
CREATE OR REPLACE FUNCTION game.apply_effects(
    effects jsonb, scene game.scene, now_ms bigint, builder bigint, has_waited boolean
) RETURNS game.event[] LANGUAGE plpgsql AS $$
DECLARE
    max_delayed CONSTANT integer := 1000;
    events game.event[] := '{}';
    step jsonb;
BEGIN
    WHILE effects <> '[]' LOOP
        step := effects -> 0;
        effects := effects - 0;
        IF step ->> 'do' = 'wait' THEN
            -- For each actor, so that one cannot use up the trigger's waits for the rest.
            IF (SELECT count(*) FROM engine.delayed_effects
                WHERE trigger_id = scene.trigger_id AND actor IS NOT DISTINCT FROM scene.actor) >= max_delayed THEN
                RAISE 'it is already waiting % times over', max_delayed;
            END IF;
            INSERT INTO engine.delayed_effects
                (due_ms, effects, built_by, trigger_id, actor, object, target, place, text)
            SELECT now_ms + (step ->> 'ms')::bigint, effects, builder, (scene).*;
            EXIT;
        END IF;
        -- One who is just leaving the builder's zones may be told so, but is not followed.
        CONTINUE WHEN has_waited AND step ->> 'do' = 'tell' AND NOT engine.is_in_zones_of(builder, scene.actor);
        events := events || ARRAY(SELECT effect FROM engine.apply_effect(step, scene, builder) AS effect);
    END LOOP;
    RETURN events;
EXCEPTION
    WHEN lock_not_available OR transaction_rollback OR insufficient_resources THEN
        RAISE;
    WHEN OTHERS THEN
        RAISE WARNING 'the trigger % failed and was undone: %',
            coalesce(game.key_of(scene.trigger_id), scene.trigger_id::text), SQLERRM;
        -- A guard that has failed must not let the action through.
        RETURN CASE WHEN (jsonb_build_array(step) || effects) @> '[{"do": "refuse"}]'
                         OR 'trigger_refused' IN (SELECT kind FROM unnest(events))
                    THEN ARRAY[game.event('failed', scene.actor)] ELSE '{}' END;
END $$;

-- Fires one event's triggers. All conditions are judged first, so that a pair of triggers can flip a state back and
-- forth. Null if none had its conditions met.
CREATE OR REPLACE FUNCTION game.fire(triggers bigint[], scene game.scene, tick bigint, now_ms bigint, seed bigint)
RETURNS game.event[] LANGUAGE plpgsql AS $$
DECLARE
    own_object CONSTANT bigint := scene.object;
    met trigger_components[] := '{}';
    candidate trigger_components;
    events game.event[];
BEGIN
    FOR candidate IN SELECT trigger_components.* FROM unnest(triggers) WITH ORDINALITY AS listed (entity_id, number)
                     JOIN trigger_components USING (entity_id) WHERE is_enabled ORDER BY number
    LOOP
        CONTINUE WHEN NOT engine.is_in_zones_of(engine.builder_of(candidate.entity_id, 'trigger'),
                                                coalesce(scene.place, scene.actor, candidate.entity_id));
        IF NOT EXISTS (
            SELECT FROM jsonb_array_elements(candidate.conditions) WITH ORDINALITY AS conditions (condition, number)
            WHERE NOT engine.holds(condition, scene,
                                   game.dice(seed, tick, scene.actor, candidate.entity_id || ' ' || number)))
        THEN
            met := met || candidate;
        END IF;
    END LOOP;
    FOREACH candidate IN ARRAY met LOOP
        scene.trigger_id := candidate.entity_id;
        -- With nothing else to be about, as when someone speaks, it is about its subject, if that is a thing.
        scene.object := coalesce(own_object, (SELECT entity_id FROM name_components
                                              WHERE entity_id = engine.meant(candidate.subject, scene)));
        events := events || game.apply_effects(candidate.effects, scene, now_ms,
                                               engine.builder_of(candidate.entity_id, 'trigger'), false);
        EXIT WHEN EXISTS (SELECT FROM unnest(events) WHERE kind IN ('trigger_refused', 'failed'));
    END LOOP;
    RETURN events;
END $$;
