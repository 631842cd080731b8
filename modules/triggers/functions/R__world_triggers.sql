-- The world API for triggers. The module's README.md describes it.

CREATE OR REPLACE FUNCTION world.trigger(key text, event text, subject text, VARIADIC steps jsonb[]) RETURNS text
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM world.entity(key);
    RETURN world.attach(key, 'trigger', (
        SELECT jsonb_build_object(
            'event', event, 'subject', coalesce(subject, ''), 'every_ms', max((step ->> 'every_ms')::bigint),
            'conditions', coalesce(jsonb_agg(step ORDER BY number) FILTER (WHERE step ? 'if'), '[]'),
            'effects', coalesce(jsonb_agg(step ORDER BY number)
                                FILTER (WHERE (step ?| ARRAY['if', 'every_ms']) IS NOT true), '[]'))
        FROM unnest(steps) WITH ORDINALITY AS listed (step, number)));
END $$;

CREATE OR REPLACE FUNCTION world.value_changer(
    key text, thing text, component text, field text, value anycompatible, operation text DEFAULT 'set'
) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN world.attach(world.entity(key), 'value_changer', jsonb_build_object(
        'thing', thing, 'component', component, 'field', field, 'operation', operation, 'value', value));
END $$;

CREATE OR REPLACE FUNCTION world.every(period interval) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('every_ms', engine.milliseconds(period));

CREATE OR REPLACE FUNCTION world.once() RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'once');

CREATE OR REPLACE FUNCTION world.then_wait(delay interval) RETURNS jsonb LANGUAGE sql STABLE STRICT
RETURN jsonb_build_object('do', 'wait', 'ms', engine.milliseconds(delay));

CREATE OR REPLACE FUNCTION world.then_fire(trigger_or_changer text) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'fire', 'thing', trigger_or_changer);

CREATE OR REPLACE FUNCTION world.then_refuse(message text, others text DEFAULT NULL) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'refuse', 'text', message, 'others', others);

CREATE OR REPLACE FUNCTION world.then_hint(message text, whom text DEFAULT '@actor')
RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'hint', 'text', message, 'thing', whom);
