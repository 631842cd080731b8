-- The world API for recipes, resources and loot. See the README.md.

CREATE OR REPLACE FUNCTION world.recipe(
    key text, name text DEFAULT NULL, makes text DEFAULT NULL, ingredients jsonb DEFAULT NULL,
    count integer DEFAULT NULL, places text[] DEFAULT NULL, known boolean DEFAULT NULL, description text DEFAULT NULL,
    tools text[] DEFAULT NULL, takes interval DEFAULT NULL, skill text DEFAULT NULL, level integer DEFAULT NULL,
    practice integer DEFAULT NULL, chance numeric DEFAULT NULL, conditions jsonb[] DEFAULT NULL,
    otherwise text DEFAULT NULL, effects jsonb[] DEFAULT NULL
) RETURNS text LANGUAGE sql
RETURN world.attach(world.entity(key), 'recipe', jsonb_strip_nulls(jsonb_build_object(
    'name', name, 'makes', makes, 'ingredients', ingredients, 'count', count, 'places', places, 'is_known', known,
    'description', description, 'tools', tools, 'takes_ms', engine.milliseconds(takes), 'skill', skill, 'level', level,
    'practice', practice, 'chance', chance, 'otherwise', otherwise)) || engine.step_lists(conditions, effects));

CREATE OR REPLACE FUNCTION world.resource(
    key text, yields text DEFAULT NULL, loot text DEFAULT NULL, stock integer DEFAULT NULL,
    regrows_every interval DEFAULT NULL,
    tools text[] DEFAULT NULL, takes interval DEFAULT NULL, skill text DEFAULT NULL, level integer DEFAULT NULL,
    practice integer DEFAULT NULL, chance numeric DEFAULT NULL, conditions jsonb[] DEFAULT NULL,
    otherwise text DEFAULT NULL, effects jsonb[] DEFAULT NULL
) RETURNS text LANGUAGE sql
RETURN world.attach(key, 'resource', jsonb_strip_nulls(jsonb_build_object(
    'yields', yields, 'loot', loot, 'stock', stock, 'regrow_ms', engine.milliseconds(regrows_every),
    'tools', tools, 'takes_ms', engine.milliseconds(takes), 'skill', skill, 'level', level,
    'practice', practice, 'chance', chance, 'otherwise', otherwise)) || engine.step_lists(conditions, effects));

-- An entry of a loot table. With neither `what` nor `from_table`, it gives nothing.
CREATE OR REPLACE FUNCTION world.loot(
    what text DEFAULT NULL, weight integer DEFAULT NULL, count integer DEFAULT NULL, up_to integer DEFAULT NULL,
    from_table text DEFAULT NULL, always boolean DEFAULT NULL
) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_strip_nulls(jsonb_build_object('what', what, 'weight', weight, 'count', count, 'up_to', up_to,
                                            'table', from_table, 'always', always));

CREATE OR REPLACE FUNCTION world.loot_table(key text, entries jsonb[], rolls integer DEFAULT NULL) RETURNS text
LANGUAGE sql
RETURN world.attach(world.entity(key), 'loot_table',
                    jsonb_strip_nulls(jsonb_build_object('entries', entries, 'rolls', rolls)));

CREATE OR REPLACE FUNCTION world.if_knows_recipe(recipe text, whom text DEFAULT '@actor') RETURNS jsonb
LANGUAGE sql STABLE
RETURN jsonb_build_object('if', 'knows_recipe', 'recipe', recipe, 'whom', whom);

CREATE OR REPLACE FUNCTION world.if_craft_level(skill text, at_least integer, whom text DEFAULT '@actor') RETURNS jsonb
LANGUAGE sql STABLE
RETURN jsonb_build_object('if', 'craft_level', 'skill', skill, 'at_least', at_least, 'whom', whom);

CREATE OR REPLACE FUNCTION world.then_teach_recipe(recipe text, whom text DEFAULT '@actor') RETURNS jsonb
LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'teach_recipe', 'recipe', recipe, 'whom', whom);

CREATE OR REPLACE FUNCTION world.then_practise(skill text, levels integer DEFAULT 1, whom text DEFAULT '@actor')
RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'practise', 'skill', skill, 'levels', levels, 'whom', whom);

CREATE OR REPLACE FUNCTION world.then_loot(loot_table text, place text DEFAULT '@place') RETURNS jsonb
LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'loot', 'table', loot_table, 'place', place);
