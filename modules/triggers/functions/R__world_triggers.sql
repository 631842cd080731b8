-- The world API for triggers. docs/world/triggers.md describes it.
-- A step is a small JSON value. The if_ and then_ functions only spell them; world.trigger checks and stores them.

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

-- Conditions

CREATE OR REPLACE FUNCTION world.if_field(thing text, component text, field text, comparison text, value anycompatible)
RETURNS jsonb LANGUAGE sql STABLE AS $$
    SELECT jsonb_build_object('if', 'field', 'thing', thing, 'component', component, 'field', field,
                              'comparison', comparison, 'value', value)
$$;

CREATE OR REPLACE FUNCTION world.if_has(thing text, component text) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('if', 'has', 'thing', thing, 'component', component);

CREATE OR REPLACE FUNCTION world.if_in(thing text, place text) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('if', 'in', 'thing', thing, 'place', place);

CREATE OR REPLACE FUNCTION world.if_carrying(thing text) RETURNS jsonb LANGUAGE sql STABLE
RETURN world.if_in(thing, '@actor');

CREATE OR REPLACE FUNCTION world.if_is(thing text, other text) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('if', 'is', 'thing', thing, 'other', other);

CREATE OR REPLACE FUNCTION world.if_said(words text) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('if', 'said', 'words', words);

CREATE OR REPLACE FUNCTION world.if_going(direction text) RETURNS jsonb LANGUAGE sql STABLE
RETURN world.if_said(engine.direction(direction));

CREATE OR REPLACE FUNCTION world.if_chance(chance double precision) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('if', 'chance', 'chance', chance);

CREATE OR REPLACE FUNCTION world.if_players(place text, at_least integer DEFAULT 1) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('if', 'players', 'place', place, 'count', at_least);

CREATE OR REPLACE FUNCTION world.if_marked(mark text) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('if', 'marked', 'mark', mark);

CREATE OR REPLACE FUNCTION world.if_on_quest(quest text, step integer DEFAULT NULL) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('if', 'on_quest', 'quest', quest, 'step', step);

CREATE OR REPLACE FUNCTION world.if_finished(quest text) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('if', 'finished', 'quest', quest);

CREATE OR REPLACE FUNCTION world.unless(condition jsonb) RETURNS jsonb LANGUAGE sql STABLE
RETURN CASE WHEN NOT condition ? 'if' THEN jsonb_build_object('unless', condition)
            WHEN condition ? 'not' THEN condition - 'not'
            ELSE condition || '{"not": true}' END;

-- Timing

CREATE OR REPLACE FUNCTION world.every(period interval) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('every_ms', engine.milliseconds(period));

CREATE OR REPLACE FUNCTION world.once() RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'once');

CREATE OR REPLACE FUNCTION world.then_wait(delay interval) RETURNS jsonb LANGUAGE sql STABLE STRICT
RETURN jsonb_build_object('do', 'wait', 'ms', engine.milliseconds(delay));

-- Effects

CREATE OR REPLACE FUNCTION world.then_set(thing text, component text, field text, value anycompatible)
RETURNS jsonb LANGUAGE sql STABLE AS $$
    SELECT jsonb_build_object('do', 'set', 'thing', thing, 'component', component, 'field', field, 'value', value)
$$;

CREATE OR REPLACE FUNCTION world.then_add(thing text, component text, field text, amount numeric)
RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'add', 'thing', thing, 'component', component, 'field', field, 'value', amount);

CREATE OR REPLACE FUNCTION world.then_enable(room text, direction text) RETURNS jsonb LANGUAGE sql STABLE
RETURN world.then_set(world.portal(room, direction), 'portal', 'is_enabled', true);

CREATE OR REPLACE FUNCTION world.then_disable(room text, direction text) RETURNS jsonb LANGUAGE sql STABLE
RETURN world.then_set(world.portal(room, direction), 'portal', 'is_enabled', false);

CREATE OR REPLACE FUNCTION world.then_attach(thing text, component text, fields jsonb DEFAULT '{}')
RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'attach', 'thing', thing, 'component', component, 'fields', fields);

CREATE OR REPLACE FUNCTION world.then_detach(thing text, component text) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'detach', 'thing', thing, 'component', component);

CREATE OR REPLACE FUNCTION world.then_move(thing text, place text) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'move', 'thing', thing, 'place', place);

CREATE OR REPLACE FUNCTION world.then_create(thing text, place text DEFAULT '@place') RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'create', 'what', thing, 'place', place);

CREATE OR REPLACE FUNCTION world.then_destroy(thing text) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'destroy', 'thing', thing);

CREATE OR REPLACE FUNCTION world.then_fire(trigger_or_changer text) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'fire', 'thing', trigger_or_changer);

CREATE OR REPLACE FUNCTION world.then_tell(message text, others text DEFAULT NULL) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'tell', 'text', message, 'others', others);

CREATE OR REPLACE FUNCTION world.then_announce(message text, place text DEFAULT '@place')
RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'announce', 'text', message, 'place', place);

CREATE OR REPLACE FUNCTION world.then_refuse(message text, others text DEFAULT NULL) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'refuse', 'text', message, 'others', others);

-- Effects on a person, or on each player in a room

CREATE OR REPLACE FUNCTION world.then_mark(mark text, whom text DEFAULT '@actor')
RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'mark', 'mark', mark, 'thing', whom);

CREATE OR REPLACE FUNCTION world.then_unmark(mark text, whom text DEFAULT '@actor')
RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'unmark', 'mark', mark, 'thing', whom);

CREATE OR REPLACE FUNCTION world.then_hint(message text, whom text DEFAULT '@actor')
RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'hint', 'text', message, 'thing', whom);

CREATE OR REPLACE FUNCTION world.then_hurt(amount integer, whom text DEFAULT '@actor')
RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'hurt', 'amount', amount, 'thing', whom);

CREATE OR REPLACE FUNCTION world.then_heal(amount integer, whom text DEFAULT '@actor')
RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'heal', 'amount', amount, 'thing', whom);

CREATE OR REPLACE FUNCTION world.then_pay(coins integer, whom text DEFAULT '@actor')
RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'pay', 'amount', coins, 'thing', whom);

CREATE OR REPLACE FUNCTION world.then_award(experience integer, whom text DEFAULT '@actor')
RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'award', 'amount', experience, 'thing', whom);
