-- The hour and the date, and who is under the sky.

CREATE OR REPLACE VIEW game.calendar AS
SELECT calendar.* FROM engine.keys JOIN calendar_components AS calendar USING (entity_id)
WHERE keys.key = 'rules/calendar';

-- One row, unless the calendar has been removed. It changes only on the hour.
CREATE OR REPLACE VIEW game.time_now AS
SELECT counted.hour, period.name AS period, period.notice, counted.day_number, weekday.name AS weekday,
       (counted.day_number % month.year_days - month.first_day + 1)::integer AS day, month.name AS month, month.season,
       calendar.first_year + counted.day_number / month.year_days AS year,
       calendar.dark_nights AND period.is_dark IS true AS is_dark,
       ARRAY[period.name, weekday.name, month.name, month.season] AS words
FROM game.calendar, calendar_clock AS clock,
LATERAL (SELECT ((calendar.starts_at + clock.elapsed) % calendar.hours)::integer AS hour,
                (calendar.starts_at + clock.elapsed) / calendar.hours AS day_number) AS counted,
LATERAL (SELECT calendar.weekdays[counted.day_number % nullif(cardinality(calendar.weekdays), 0) + 1])
    AS weekday (name),
-- Before the first period of a day, the last of the day before goes on.
LATERAL (SELECT * FROM jsonb_to_recordset(calendar.periods)
             AS listed (name text, starts integer, notice text, is_dark boolean)
         ORDER BY listed.starts <= counted.hour DESC, listed.starts DESC LIMIT 1) AS period,
LATERAL (SELECT * FROM (SELECT listed.*, sum(listed.days) OVER (ORDER BY number) - listed.days AS first_day,
                               sum(listed.days) OVER () AS year_days
                        FROM ROWS FROM (jsonb_to_recordset(calendar.months) AS (name text, days integer, season text))
                             WITH ORDINALITY AS listed (name, days, season, number)) AS each_month
         WHERE first_day <= counted.day_number % year_days ORDER BY first_day DESC LIMIT 1) AS month
WHERE clock.only_row;

-- The choices in text such as 'dusk|night'.
CREATE OR REPLACE FUNCTION game.time_choices(wanted text) RETURNS text[] LANGUAGE sql IMMUTABLE
RETURN regexp_split_to_array(trim(game.lower(wanted)), '\s*\|\s*');

-- Whether any of the words is among the choices. With no choices, anything fits.
CREATE OR REPLACE FUNCTION game.fits_time(wanted text, words text[]) RETURNS boolean LANGUAGE sql IMMUTABLE
RETURN wanted IS NULL OR game.time_choices(wanted) && game.time_choices(array_to_string(words, '|'));

-- `until` is not included, and may be on the next day. If the two are the same, every hour is.
CREATE OR REPLACE FUNCTION game.is_hour_between(hour integer, since integer, until integer) RETURNS boolean
LANGUAGE sql IMMUTABLE
RETURN CASE WHEN since < until THEN hour >= since AND hour < until ELSE hour >= since OR hour < until END;

CREATE OR REPLACE FUNCTION game.clock_face(hour integer, minute integer) RETURNS text LANGUAGE sql STABLE
RETURN to_char(hour, 'FM900') || ':' || to_char(minute, 'FM00');

-- One row. A room's own setting comes first. Then open country is outdoors, and any other room is as its zone.
CREATE OR REPLACE FUNCTION game.exposure_of(room bigint) RETURNS TABLE (is_outdoors boolean, climate text)
LANGUAGE sql STABLE AS $$
    SELECT coalesce(own.is_outdoors, (SELECT true FROM country_components WHERE entity_id = room), zone.is_outdoors,
                    false),
           coalesce(own.climate, zone.climate, (SELECT calendar.climate FROM game.calendar))
    FROM (SELECT (SELECT keys.entity_id FROM engine.keys
                  WHERE keys.key = (SELECT game.zone_of(keyed.key) FROM game.keyed(room) AS keyed)) OFFSET 0)
        AS found (zone_id)
    LEFT JOIN exposure_components AS own ON own.entity_id = room
    LEFT JOIN exposure_components AS zone ON zone.entity_id = found.zone_id
$$;

-- The players who are told of a change, in one climate or, if that is null, in all.
CREATE OR REPLACE FUNCTION game.players_under_sky(in_climate text, indoors_too boolean) RETURNS bigint[]
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN ARRAY(SELECT unnest(players)
                 FROM (SELECT game.room_of(place_id) AS room, array_agg(entity_id) AS players
                       FROM engine.player_places WHERE place_id IS NOT NULL GROUP BY place_id) AS places,
                      game.exposure_of(room) AS exposure
                 WHERE (exposure.is_outdoors OR indoors_too) AND (exposure.climate <> in_climate) IS NOT true
                 ORDER BY 1);
END $$;

-- Moves the clock on, and returns the events of the hour that it reaches. The next is due at `next_ms`.
CREATE OR REPLACE FUNCTION game.pass_hours(hours integer, next_ms bigint) RETURNS SETOF game.event
LANGUAGE plpgsql AS $$
DECLARE
    before record;
    after record;
BEGIN
    SELECT * INTO before FROM game.time_now;
    UPDATE calendar_clock SET elapsed = elapsed + pass_hours.hours, due_ms = next_ms WHERE only_row;
    SELECT * INTO after FROM game.time_now;
    RETURN NEXT game.event('hour_began', text => after.hour::text, amount => after.hour);
    IF after.day_number <> before.day_number THEN
        RETURN NEXT game.event('day_began', text => after.weekday, amount => after.day);
    END IF;
    IF after.season IS DISTINCT FROM before.season AND after.season IS NOT NULL THEN
        RETURN NEXT game.event('season_began', text => after.season);
    END IF;
    IF after.period <> before.period THEN
        RETURN NEXT game.event('period_began', text => after.period);
        RETURN QUERY SELECT notice.* FROM game.calendar,
            game.event('sky_noticed', text => after.notice,
                       audience => game.players_under_sky(NULL, calendar.reaches_indoors)) AS notice
        WHERE after.notice <> '';
    END IF;
    RETURN QUERY SELECT * FROM game.turn_weather();
END $$;

-- The timer's work. An hour that is late is caught up with, so the clock does not drift.
CREATE OR REPLACE FUNCTION game.advance_clock(now_ms bigint) RETURNS SETOF game.event LANGUAGE plpgsql AS $$
DECLARE
    hour_ms CONSTANT bigint := (SELECT day_ms / hours FROM game.calendar);
    was_due_ms CONSTANT bigint := (SELECT due_ms FROM calendar_clock WHERE only_row);
BEGIN
    IF was_due_ms >= 0 AND hour_ms IS NOT NULL THEN
        RETURN QUERY SELECT * FROM game.pass_hours(1, was_due_ms + hour_ms);
    ELSE
        UPDATE calendar_clock SET due_ms = now_ms + coalesce(hour_ms, 60000) WHERE only_row;
        RETURN NEXT game.event('time:set');
    END IF;
END $$;

CREATE OR REPLACE FUNCTION engine.check_calendar() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM game.check_entries('the periods of a calendar', NEW.periods, 1, 100,
        '{"name": "a name", "starts": "a count", "notice": "text", "is_dark": "true or false"}', '{name, starts}');
    PERFORM game.check_entries('the months of a calendar', NEW.months, 1, 100,
        '{"name": "a name", "days": "a count", "season": "a name"}', '{name, days}');
    IF NEW.months @? '$[*] ? (@.days == 0)' THEN
        RAISE invalid_parameter_value USING MESSAGE = 'a month has 1 day or more';
    ELSIF (SELECT count(DISTINCT period -> 'starts') < count(*) FROM jsonb_array_elements(NEW.periods) AS period) THEN
        RAISE invalid_parameter_value USING MESSAGE = 'two periods of the calendar start at the same hour';
    ELSIF jsonb_path_exists(NEW.periods, '$[*] ? (@.starts >= $hours)', jsonb_build_object('hours', NEW.hours)) THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('a day has %s hours, so its periods must start from 0 to %s', NEW.hours, NEW.hours - 1),
            HINT = 'Give `periods` in the same call as `hours`.';
    END IF;
    PERFORM engine.mention(engine.key_for('climate', NEW.climate));
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER calendar_is_sound AFTER INSERT OR UPDATE ON calendar_components
FOR EACH ROW EXECUTE FUNCTION engine.check_calendar();
