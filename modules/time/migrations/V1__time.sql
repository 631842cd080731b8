CREATE TABLE calendar_components (
    entity_id       bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    day_ms          bigint NOT NULL DEFAULT 3600000,
    hours           integer NOT NULL DEFAULT 24 CONSTRAINT a_day_has_1_to_100_hours CHECK (hours BETWEEN 1 AND 100),
    starts_at       integer NOT NULL DEFAULT 8 CONSTRAINT start_is_not_negative CHECK (starts_at >= 0),
    first_year      integer NOT NULL DEFAULT 1,
    periods         jsonb NOT NULL DEFAULT '[{"name": "day", "starts": 0}]',
    months          jsonb NOT NULL DEFAULT '[{"name": "Year", "days": 360}]',
    weekdays        text[] NOT NULL DEFAULT '{}' CONSTRAINT a_week_has_up_to_100_days
                        CHECK (cardinality(weekdays) <= 100 AND array_position(weekdays, NULL) IS NULL),
    climate         text NOT NULL DEFAULT 'temperate',
    dark_nights     boolean NOT NULL DEFAULT false,
    reaches_indoors boolean NOT NULL DEFAULT false,
    CONSTRAINT an_hour_lasts_a_second_or_more CHECK (day_ms >= hours * 1000)
);
COMMENT ON COLUMN calendar_components.day_ms IS 'How long a day lasts, in game time.';
COMMENT ON COLUMN calendar_components.hours IS 'How many hours a day has.';
COMMENT ON COLUMN calendar_components.starts_at IS 'The hour at which the world begins, counted from its first year.';
COMMENT ON COLUMN calendar_components.first_year IS 'The number of the year in which the world begins.';
COMMENT ON COLUMN calendar_components.periods IS 'The parts of a day, each made by `world.period`.';
COMMENT ON COLUMN calendar_components.months IS 'The months in order, each made by `world.month`.';
COMMENT ON COLUMN calendar_components.weekdays IS 'The days of the week in order. There may be none.';
COMMENT ON COLUMN calendar_components.climate IS 'The climate wherever no other is named.';
COMMENT ON COLUMN calendar_components.dark_nights IS 'Whether rooms outdoors need a light in a period that is dark.';
COMMENT ON COLUMN calendar_components.reaches_indoors IS 'Whether players indoors are told when a period begins.';

CREATE TABLE climate_components (
    entity_id       bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    name            text NOT NULL UNIQUE,
    weathers        jsonb NOT NULL,
    reaches_indoors boolean NOT NULL DEFAULT false
);
COMMENT ON COLUMN climate_components.name IS 'What `exposure` calls it. Its key is `climate/` and this.';
COMMENT ON COLUMN climate_components.weathers IS 'Its kinds of weather, each made by `world.weather`.';
COMMENT ON COLUMN climate_components.reaches_indoors IS 'Whether players indoors know of its weather too.';

CREATE TABLE exposure_components (
    entity_id   bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    is_outdoors boolean NOT NULL DEFAULT true,
    climate     text
);
COMMENT ON COLUMN exposure_components.is_outdoors IS 'Whether it is under the sky. A room overrides its zone.';
COMMENT ON COLUMN exposure_components.climate IS 'The name of its climate. Null is that of its zone or the calendar.';

CREATE TABLE timed_description_components (
    entity_id bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    variants  jsonb NOT NULL
);
COMMENT ON COLUMN timed_description_components.variants IS 'Its texts, each made by `world.variant`.';

CREATE TABLE hours_components (
    entity_id bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    opens     integer NOT NULL DEFAULT 8,
    closes    integer NOT NULL DEFAULT 18,
    during    text,
    inside    text,
    was_open  boolean,
    CONSTRAINT hours_are_0_to_100 CHECK (least(opens, closes) >= 0 AND greatest(opens, closes) <= 100)
);
COMMENT ON COLUMN hours_components.opens IS 'The hour at which it opens.';
COMMENT ON COLUMN hours_components.closes IS 'The hour at which it closes, perhaps on the next day.';
COMMENT ON COLUMN hours_components.during IS 'Weekdays, months, seasons or periods, with `|` between. Null is all.';
COMMENT ON COLUMN hours_components.inside IS 'The room from which a door always opens. Null is its destination.';
COMMENT ON COLUMN hours_components.was_open IS 'Whether it was within its hours when they were last checked.';

-- Hours are counted, and not derived from game time, so that a new length of day does not change the date.
CREATE TABLE calendar_clock (
    only_row   boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    elapsed    bigint NOT NULL DEFAULT 0,     -- whole hours since the world began
    due_ms     bigint NOT NULL DEFAULT -1,    -- when the next begins; -1 until the clock runs
    was_dark   boolean NOT NULL DEFAULT false -- what the rooms outdoors were last queued for
);
INSERT INTO calendar_clock DEFAULT VALUES;

-- A climate with no row has its first weather.
CREATE TABLE climate_states (
    entity_id bigint PRIMARY KEY REFERENCES climate_components ON DELETE CASCADE,
    weather   text NOT NULL,
    ends_at   bigint NOT NULL -- a value of calendar_clock.elapsed
);

-- The rooms that have `dark` only because it is night.
CREATE TABLE darkened_rooms (entity_id bigint PRIMARY KEY REFERENCES dark_components ON DELETE CASCADE);

-- Rooms, doors and shops that have yet to follow a change. One that has gone is dropped in its turn.
CREATE TABLE time_followers (entity_id bigint PRIMARY KEY, due_ms bigint NOT NULL DEFAULT 0);
CREATE INDEX time_followers_by_due_time ON time_followers (due_ms, entity_id);

DO $$
DECLARE
    component text;
BEGIN
    FOREACH component IN ARRAY '{calendar, climate, exposure, timed_description, hours}'::text[] LOOP
        EXECUTE format('CREATE TRIGGER with_group_of_entity_id BEFORE INSERT OR UPDATE OF entity_id ON %I FOR EACH ROW '
                       'EXECUTE FUNCTION engine.add_to_group(''other'', ''entity_id'')', component || '_components');
    END LOOP;
END $$;
