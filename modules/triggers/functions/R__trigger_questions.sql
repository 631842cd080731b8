-- The effect `ask`. The effects after it wait in the question's detail, and run when it is answered.

CREATE OR REPLACE FUNCTION world.then_ask(
    prompt text, type text DEFAULT NULL, choices text[] DEFAULT NULL, minimum integer DEFAULT NULL,
    maximum integer DEFAULT NULL
) RETURNS jsonb LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF EXISTS (SELECT FROM unnest(choices) AS choice WHERE choice LIKE '%|%') THEN
        RAISE invalid_parameter_value USING MESSAGE = 'a choice of then_ask cannot have | in it';
    END IF;
    RETURN jsonb_strip_nulls(jsonb_build_object(
        'do', 'ask', 'text', prompt, 'type', type, 'choices', array_to_string(choices, '|'),
        'minimum', minimum, 'maximum', maximum));
END $$;

CREATE OR REPLACE FUNCTION engine.type_asked_by(step jsonb) RETURNS text LANGUAGE sql IMMUTABLE
RETURN coalesce(step ->> 'type', CASE WHEN step ->> 'choices' IS NULL THEN 'yes_no' ELSE 'menu' END);

CREATE OR REPLACE FUNCTION engine.check_ask(step jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.new_question(engine.type_asked_by(step), step ->> 'text', string_to_array(step ->> 'choices', '|'),
                                NULL, (step ->> 'minimum')::bigint, (step ->> 'maximum')::bigint);
END $$;

-- The conditions that hold now must still hold at the answer, or a player could drop the fee and keep the prize.
CREATE OR REPLACE FUNCTION game.effect_ask(step jsonb, scene game.scene) RETURNS SETOF game.event
LANGUAGE plpgsql AS $$
DECLARE
    waiting CONSTANT jsonb := (
        SELECT jsonb_build_object(
            'trigger', entity_id, 'was_enabled', is_enabled, 'built_by', step -> 'built_by', 'effects', step -> 'rest',
            'needs_yes', engine.type_asked_by(step) = 'yes_no',
            'conditions', ARRAY(SELECT condition FROM jsonb_array_elements(conditions) AS condition
                                WHERE condition ->> 'if' NOT IN ('chance', 'said')
                                  AND engine.holds(condition, scene, 0) AND engine.holds(condition, scene, 0.999999)))
        FROM trigger_components WHERE entity_id = scene.trigger_id);
BEGIN
    RETURN NEXT game.event(game.ask(
        scene.actor, 'triggers.answered', engine.type_asked_by(step), step ->> 'text',
        choices => string_to_array(step ->> 'choices', '|'), minimum => (step ->> 'minimum')::bigint,
        maximum => (step ->> 'maximum')::bigint, object => scene.object, target => scene.target,
        detail => waiting::text, text => scene.text, nearby => true), scene.actor);
END $$;

CREATE OR REPLACE FUNCTION game.resume_trigger(
    waiting jsonb, actor bigint, object bigint, target bigint, answer text, tick bigint, now_ms bigint, seed bigint
) RETURNS game.event[] LANGUAGE plpgsql AS $$
DECLARE
    builder CONSTANT bigint := waiting ->> 'built_by';
    scene CONSTANT game.scene :=
        ROW((waiting ->> 'trigger')::bigint, actor, object, target, game.place_of(actor), answer);
BEGIN
    IF (waiting -> 'needs_yes')::boolean AND answer = 'no' THEN
        RETURN ARRAY[game.event('triggers.declined', actor)];
    ELSIF NOT EXISTS (SELECT FROM trigger_components
                      WHERE entity_id = scene.trigger_id AND (is_enabled OR NOT (waiting -> 'was_enabled')::boolean))
          OR NOT engine.all_hold(waiting -> 'conditions', scene, builder, tick, seed) THEN
        RETURN ARRAY[game.event('triggers.too_late', actor)];
    END IF;
    RETURN coalesce(game.apply_effects(waiting -> 'effects', scene, now_ms, builder, true),
                    ARRAY[game.event('failed', actor)]);
END $$;

-- After a rename, the effects that wait in them may name an old key.
CREATE OR REPLACE FUNCTION engine.withdraw_trigger_questions(things bigint[]) RETURNS void LANGUAGE sql AS $$
    DELETE FROM game.questions WHERE action = 'triggers.answered'
$$;
