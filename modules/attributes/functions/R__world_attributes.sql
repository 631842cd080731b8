-- The world API for attributes. See the README.md. What defines something by name returns the name.

CREATE OR REPLACE FUNCTION world.attribute(
    name text, description text DEFAULT NULL, starts integer DEFAULT NULL, minimum integer DEFAULT NULL,
    maximum integer DEFAULT NULL, gives jsonb DEFAULT NULL, neutral integer DEFAULT NULL, die integer DEFAULT NULL,
    most_bought integer DEFAULT NULL, shown boolean DEFAULT NULL, list_order integer DEFAULT NULL
) RETURNS text LANGUAGE sql AS $$
    SELECT world.attach(world.entity(engine.key_for('attribute', name)), 'attribute', jsonb_strip_nulls(
        jsonb_build_object('name', name, 'description', description, 'starts', starts, 'minimum', minimum,
                           'maximum', maximum, 'gives', gives, 'neutral', neutral, 'die', die,
                           'most_bought', most_bought, 'is_shown', shown, 'list_order', list_order)));
    SELECT name;
$$;

CREATE OR REPLACE FUNCTION engine.define_origin(
    sort text, name text, description text, bonuses jsonb, prefab text, offered boolean, list_order integer
) RETURNS text LANGUAGE sql AS $$
    SELECT world.attach(world.entity(engine.key_for(sort, name)), 'origin', jsonb_strip_nulls(jsonb_build_object(
        'sort', sort, 'name', name, 'description', description, 'bonuses', bonuses, 'prefab', prefab,
        'is_offered', offered, 'list_order', list_order)));
    SELECT name;
$$;

CREATE OR REPLACE FUNCTION world.species(
    name text, description text DEFAULT NULL, bonuses jsonb DEFAULT NULL, prefab text DEFAULT NULL,
    offered boolean DEFAULT NULL, list_order integer DEFAULT NULL
) RETURNS text LANGUAGE sql
RETURN engine.define_origin('species', name, description, bonuses, prefab, offered, list_order);

CREATE OR REPLACE FUNCTION world.background(
    name text, description text DEFAULT NULL, bonuses jsonb DEFAULT NULL, prefab text DEFAULT NULL,
    offered boolean DEFAULT NULL, list_order integer DEFAULT NULL
) RETURNS text LANGUAGE sql
RETURN engine.define_origin('background', name, description, bonuses, prefab, offered, list_order);

CREATE OR REPLACE FUNCTION world.point_buy(points integer) RETURNS text LANGUAGE sql
RETURN world.attach(world.entity('rules/point_buy'), 'point_buy', jsonb_build_object('points', points));

CREATE OR REPLACE FUNCTION world.if_attribute(attribute text, at_least integer, whom text DEFAULT '@actor')
RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('if', 'attribute', 'attribute', attribute, 'at_least', at_least, 'whom', whom);

CREATE OR REPLACE FUNCTION world.if_check(attribute text, difficulty integer, whom text DEFAULT '@actor')
RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('if', 'check', 'attribute', attribute, 'difficulty', difficulty, 'whom', whom);

CREATE OR REPLACE FUNCTION world.if_species(species text, whom text DEFAULT '@actor') RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('if', 'origin', 'species', species, 'whom', whom);

CREATE OR REPLACE FUNCTION world.if_background(background text, whom text DEFAULT '@actor') RETURNS jsonb
LANGUAGE sql STABLE
RETURN jsonb_build_object('if', 'origin', 'background', background, 'whom', whom);

CREATE OR REPLACE FUNCTION world.then_raise(attribute text, amount integer DEFAULT 1, whom text DEFAULT '@actor')
RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'raise_attribute', 'attribute', attribute, 'amount', amount, 'whom', whom);

CREATE OR REPLACE FUNCTION world.then_give_points(amount integer, whom text DEFAULT '@actor') RETURNS jsonb
LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'give_points', 'amount', amount, 'whom', whom);
