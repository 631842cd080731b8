-- The world API for open country. The module's README.md describes it.

CREATE OR REPLACE FUNCTION world.country(
    key text, title text DEFAULT NULL, description text DEFAULT NULL, width integer DEFAULT NULL,
    height integer DEFAULT NULL, ground text DEFAULT NULL, sight integer DEFAULT NULL, earshot integer DEFAULT NULL,
    reach integer DEFAULT NULL
) RETURNS text LANGUAGE sql
RETURN world.attach(world.room(key, title, description), 'country', jsonb_strip_nulls(jsonb_build_object(
    'width', width, 'height', height, 'ground', ground, 'sight', sight, 'earshot', earshot, 'reach', reach)));

CREATE OR REPLACE FUNCTION world.terrain(
    key text, country text, symbol text, name text, description text DEFAULT NULL, crossed_by text[] DEFAULT NULL
) RETURNS text LANGUAGE sql
RETURN world.attach(world.entity(key), 'terrain', jsonb_strip_nulls(jsonb_build_object(
    'country_id', country, 'symbol', symbol, 'name', name, 'description', description, 'crossed_by', crossed_by)));

-- The picture is rows of symbols, in which spaces and empty lines are ignored. It repeats to fill a larger size.
CREATE OR REPLACE FUNCTION world.paint(
    key text, country text, x integer, y integer, picture text,
    width integer DEFAULT NULL, height integer DEFAULT NULL, layer integer DEFAULT NULL
) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    pattern CONSTANT text[] := array_remove(string_to_array(translate(picture, E' \t\r', ''), E'\n'), '');
BEGIN
    IF coalesce(pattern, '{}') = '{}' THEN
        RAISE invalid_parameter_value USING MESSAGE = format('the patch %L has no symbols in its picture', key);
    END IF;
    RETURN world.attach(world.entity(key), 'patch', jsonb_strip_nulls(jsonb_build_object(
        'country_id', country, 'x', x, 'y', y, 'pattern', pattern, 'layer', layer,
        'width', coalesce(width, length(pattern[1])), 'height', coalesce(height, cardinality(pattern)))));
END $$;

CREATE OR REPLACE FUNCTION world.place(key text, country text, x integer, y integer) RETURNS text LANGUAGE sql
RETURN world.attach(key, 'position', jsonb_build_object('holder_id', country, 'x', x, 'y', y));

-- An exit from one cell, and back to it. `to_x` and `to_y` are for a destination that is open country too.
CREATE OR REPLACE FUNCTION world.gateway(
    country text, x integer, y integer, direction text, destination text,
    to_x integer DEFAULT NULL, to_y integer DEFAULT NULL, two_way boolean DEFAULT NULL, back text DEFAULT NULL
) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    outward CONSTANT text := world.portal(country, direction);
BEGIN
    PERFORM world.exit(country, direction, destination, two_way, back);
    back := engine.authored(game.meant_key(outward), 'portal') ->> 'back';
    -- A side is missing if the exit is one-way, or its room has been removed.
    PERFORM world.attach(side, 'portal', jsonb_strip_nulls(cells))
    FROM (VALUES (outward, jsonb_build_object('x', x, 'y', y, 'to_x', to_x, 'to_y', to_y)),
                 (CASE WHEN back IS NOT NULL THEN world.portal(destination, back) END,
                  jsonb_build_object('x', to_x, 'y', to_y, 'to_x', x, 'to_y', y))) AS sides (side, cells)
    WHERE engine.authored(game.meant_key(side), 'portal') IS NOT NULL;
    RETURN country;
END $$;
