-- The world API for time and weather. See the README.md.

CREATE OR REPLACE FUNCTION world.period(
    name text, starts integer, notice text DEFAULT NULL, is_dark boolean DEFAULT NULL
) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_strip_nulls(jsonb_build_object('name', name, 'starts', starts, 'notice', notice, 'is_dark', is_dark));

CREATE OR REPLACE FUNCTION world.month(name text, days integer, season text DEFAULT NULL) RETURNS jsonb
LANGUAGE sql STABLE
RETURN jsonb_strip_nulls(jsonb_build_object('name', name, 'days', days, 'season', season));

CREATE OR REPLACE FUNCTION world.calendar(
    day_lasts interval DEFAULT NULL, hours integer DEFAULT NULL, periods jsonb[] DEFAULT NULL,
    months jsonb[] DEFAULT NULL, weekdays text[] DEFAULT NULL, first_year integer DEFAULT NULL,
    starts_at integer DEFAULT NULL, climate text DEFAULT NULL, dark_nights boolean DEFAULT NULL,
    reaches_indoors boolean DEFAULT NULL
) RETURNS text LANGUAGE sql
RETURN world.attach('rules/calendar', 'calendar', jsonb_strip_nulls(jsonb_build_object(
    'day_ms', engine.milliseconds(day_lasts), 'hours', hours, 'periods', periods, 'months', months,
    'weekdays', weekdays, 'first_year', first_year, 'starts_at', starts_at, 'climate', climate,
    'dark_nights', dark_nights, 'reaches_indoors', reaches_indoors)));

CREATE OR REPLACE FUNCTION world.weather(
    name text, description text DEFAULT NULL, notice text DEFAULT NULL, weight integer DEFAULT NULL,
    seasons jsonb DEFAULT NULL, follows text DEFAULT NULL, hours integer DEFAULT NULL
) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_strip_nulls(jsonb_build_object('name', name, 'description', description, 'notice', notice,
                                            'weight', weight, 'seasons', seasons, 'follows', follows, 'hours', hours));

-- Returns the name, so that calls nest.
CREATE OR REPLACE FUNCTION world.climate(name text, weathers jsonb[], reaches_indoors boolean DEFAULT NULL) RETURNS text
LANGUAGE sql AS $$
    SELECT world.attach(world.entity(engine.key_for('climate', name)), 'climate', jsonb_strip_nulls(
        jsonb_build_object('name', name, 'weathers', weathers, 'reaches_indoors', reaches_indoors)));
    SELECT name;
$$;

-- A zone's key exists only once something declares it.
CREATE OR REPLACE FUNCTION engine.expose(place text, is_outdoors boolean, climate text) RETURNS text LANGUAGE sql
RETURN world.attach(CASE WHEN place LIKE '%/%' THEN place ELSE world.entity(place) END, 'exposure',
                    jsonb_strip_nulls(jsonb_build_object('is_outdoors', is_outdoors, 'climate', climate)));

CREATE OR REPLACE FUNCTION world.outdoors(place text, climate text DEFAULT NULL) RETURNS text LANGUAGE sql
RETURN engine.expose(place, true, climate);

CREATE OR REPLACE FUNCTION world.indoors(place text, climate text DEFAULT NULL) RETURNS text LANGUAGE sql
RETURN engine.expose(place, false, climate);

CREATE OR REPLACE FUNCTION world.variant(
    during text DEFAULT NULL, weather text DEFAULT NULL, instead text DEFAULT NULL, adding text DEFAULT NULL
) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_strip_nulls(
    jsonb_build_object('during', during, 'weather', weather, 'instead', instead, 'adding', adding));

CREATE OR REPLACE FUNCTION world.timed_description(key text, VARIADIC variants jsonb[]) RETURNS text LANGUAGE sql
RETURN world.attach(key, 'timed_description', jsonb_build_object('variants', variants));

CREATE OR REPLACE FUNCTION world.hours(
    key text, opens integer, closes integer, during text DEFAULT NULL, inside text DEFAULT NULL
) RETURNS text LANGUAGE sql
RETURN world.attach(key, 'hours', jsonb_strip_nulls(
    jsonb_build_object('opens', opens, 'closes', closes, 'during', during, 'inside', inside)));

CREATE OR REPLACE FUNCTION world.if_time(during text) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('if', 'time', 'during', during);

CREATE OR REPLACE FUNCTION world.if_hour(since integer, until integer DEFAULT NULL) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('if', 'hour', 'from', since, 'until', coalesce(until, since + 1));

CREATE OR REPLACE FUNCTION world.if_weather(weather text, place text DEFAULT '@place') RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('if', 'weather', 'weather', weather, 'place', place);

CREATE OR REPLACE FUNCTION world.if_outdoors(place text DEFAULT '@place') RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('if', 'outdoors', 'place', place);

CREATE OR REPLACE FUNCTION world.if_in_hours(thing text) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('if', 'in_hours', 'thing', thing);

CREATE OR REPLACE FUNCTION world.then_weather(weather text, hours integer DEFAULT 4, place text DEFAULT '@place')
RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'weather', 'weather', weather, 'hours', hours, 'place', place);

CREATE OR REPLACE FUNCTION world.then_skip_to_hour(hour integer) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'skip_to_hour', 'hour', hour);
