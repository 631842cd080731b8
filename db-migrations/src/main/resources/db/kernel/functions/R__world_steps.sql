-- The world API for the kernel's conditions and effects. These only spell a step; what stores it checks it.

-- Any condition or effect that a module declares, by its name.
CREATE OR REPLACE FUNCTION world.if_holds(name text, arguments jsonb DEFAULT '{}') RETURNS jsonb LANGUAGE sql STABLE
RETURN arguments || jsonb_build_object('if', name);

CREATE OR REPLACE FUNCTION world.then_do(name text, arguments jsonb DEFAULT '{}') RETURNS jsonb LANGUAGE sql STABLE
RETURN arguments || jsonb_build_object('do', name);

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

CREATE OR REPLACE FUNCTION world.unless(condition jsonb) RETURNS jsonb LANGUAGE sql STABLE
RETURN CASE WHEN NOT condition ? 'if' THEN jsonb_build_object('unless', condition)
            WHEN condition ? 'not' THEN condition - 'not'
            ELSE condition || '{"not": true}' END;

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

CREATE OR REPLACE FUNCTION world.then_tell(message text, others text DEFAULT NULL) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'tell', 'text', message, 'others', others);

CREATE OR REPLACE FUNCTION world.then_announce(message text, place text DEFAULT '@place')
RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'announce', 'text', message, 'place', place);

CREATE OR REPLACE FUNCTION world.then_mark(mark text, whom text DEFAULT '@actor')
RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'mark', 'mark', mark, 'thing', whom);

CREATE OR REPLACE FUNCTION world.then_unmark(mark text, whom text DEFAULT '@actor')
RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'unmark', 'mark', mark, 'thing', whom);

-- The fields for whichever lists are given. jsonb_strip_nulls would also take the nulls out of the steps.
CREATE OR REPLACE FUNCTION engine.step_lists(conditions jsonb[], effects jsonb[]) RETURNS jsonb LANGUAGE sql STABLE
RETURN (SELECT coalesce(jsonb_object_agg(field, steps), '{}')
        FROM (VALUES ('conditions', conditions), ('effects', effects)) AS lists (field, steps) WHERE steps IS NOT NULL);
