-- Each climate has one weather at a time, which changes on the hour.

CREATE OR REPLACE FUNCTION game.weathers_in(weathers jsonb)
RETURNS TABLE (name text, weight integer, seasons jsonb, follows text, hours integer, description text, notice text,
               number bigint) LANGUAGE sql IMMUTABLE AS $$
    SELECT * FROM ROWS FROM (jsonb_to_recordset(weathers) AS (
        name text, weight integer, seasons jsonb, follows text, hours integer, description text, notice text))
    WITH ORDINALITY
$$;

-- A row for each climate. If its weather has since been taken out of its list, it has the first.
CREATE OR REPLACE VIEW game.weather_now AS
SELECT climate.entity_id, climate.name AS climate, climate.reaches_indoors, present.name AS weather,
       present.description, coalesce(state.ends_at, present.hours, 4) AS ends_at
FROM climate_components AS climate LEFT JOIN climate_states AS state USING (entity_id),
LATERAL (SELECT * FROM game.weathers_in(climate.weathers) AS listed
         ORDER BY listed.name IS DISTINCT FROM state.weather, listed.number LIMIT 1) AS present;

-- The name of the weather over a place, whether or not that is indoors.
CREATE OR REPLACE FUNCTION game.weather_at(place bigint) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT weather
            FROM game.room_of(place) AS room, game.exposure_of(room) JOIN game.weather_now USING (climate));
END $$;

-- Gives climates a weather for some hours, and returns the events of those in which it is new.
CREATE OR REPLACE FUNCTION game.set_weather(climates bigint[], names text[], spells integer[]) RETURNS SETOF game.event
LANGUAGE plpgsql AS $$
BEGIN
    RETURN QUERY
    WITH changes AS MATERIALIZED (
        SELECT present.*, next.name, next.notice, wanted.spell
        FROM unnest(climates, names, spells) AS wanted (entity_id, name, spell)
        JOIN game.weather_now AS present USING (entity_id) JOIN climate_components AS own USING (entity_id),
        game.weathers_in(own.weathers) AS next
        WHERE game.lower(next.name) = game.lower(wanted.name)
    ),
    stored AS (
        INSERT INTO climate_states SELECT entity_id, name, elapsed + spell FROM changes, calendar_clock
        ON CONFLICT (entity_id) DO UPDATE SET weather = excluded.weather, ends_at = excluded.ends_at
    )
    SELECT event.* FROM changes, unnest(ARRAY[
        game.event('weather_changed', object => entity_id, text => name),
        game.event('sky_noticed', text => notice, audience => game.players_under_sky(climate, reaches_indoors))
    ]) AS event
    WHERE name <> weather AND event.text <> '' ORDER BY climate, event.kind DESC;
END $$;

-- What follows the present weather, by weight, for a `roll` from 0 up to 1. No row if nothing can.
CREATE OR REPLACE FUNCTION game.next_weather(weathers jsonb, present text, season text, roll double precision)
RETURNS TABLE (name text, hours integer) LANGUAGE sql IMMUTABLE AS $$
    SELECT name, coalesce(hours, 4)
    FROM (SELECT listed.*, sum(share) OVER (ORDER BY number) AS reached, sum(share) OVER () AS total
          FROM game.weathers_in(weathers) AS listed, coalesce((seasons ->> season)::integer, weight, 1) AS share
          WHERE game.fits_time(follows, ARRAY[present])) AS weighed
    WHERE reached > roll * total ORDER BY number LIMIT 1
$$;

-- The dice depend only on the world's seed, the climate's name and the hour.
CREATE OR REPLACE FUNCTION game.turn_weather() RETURNS SETOF game.event LANGUAGE plpgsql AS $$
BEGIN
    RETURN QUERY
    SELECT event.*
    FROM (SELECT array_agg(entity_id) AS climates, array_agg(next.name) AS names,
                 array_agg(round(next.hours * (0.5 + game.dice(seed, elapsed, NULL, 'spell ' || climate)))::integer)
                     AS spells
          FROM game.weather_now JOIN climate_components USING (entity_id), calendar_clock, engine.clock,
               game.next_weather(weathers, weather, (SELECT season FROM game.time_now),
                                 game.dice(seed, elapsed, NULL, 'weather ' || climate)) AS next
          WHERE ends_at <= elapsed) AS drawn,
         game.set_weather(climates, names, spells) AS event;
END $$;

CREATE OR REPLACE FUNCTION engine.check_climate() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    stray text;
BEGIN
    PERFORM game.check_entries('the weathers of a climate', NEW.weathers, 1, 100,
        '{"name": "a name", "weight": "a count", "seasons": "counts by name", "follows": "text", "hours": "a count",
          "description": "text", "notice": "text"}', '{name}');
    SELECT game.lower(name) INTO stray FROM game.weathers_in(NEW.weathers) GROUP BY 1 HAVING count(*) > 1;
    IF FOUND THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('the climate %L has the weather %L twice', NEW.name, stray);
    END IF;
    SELECT unnest(game.time_choices(follows)) INTO stray FROM game.weathers_in(NEW.weathers)
    EXCEPT SELECT game.lower(name) FROM game.weathers_in(NEW.weathers);
    IF FOUND THEN
        RAISE invalid_parameter_value USING MESSAGE = format('the climate %L has no %L to follow', NEW.name, stray);
    END IF;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER climate_is_sound AFTER INSERT OR UPDATE ON climate_components
FOR EACH ROW EXECUTE FUNCTION engine.check_climate();

CREATE OR REPLACE FUNCTION engine.check_exposure() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.mention(engine.key_for('climate', NEW.climate));
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER exposure_names_a_climate AFTER INSERT OR UPDATE ON exposure_components
FOR EACH ROW WHEN (NEW.climate IS NOT NULL) EXECUTE FUNCTION engine.check_exposure();
