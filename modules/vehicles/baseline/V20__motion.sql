CREATE TABLE velocity_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    dx        double precision NOT NULL DEFAULT 0,
    dy        double precision NOT NULL DEFAULT 0,
    CONSTRAINT velocity_is_at_most_1000 CHECK (abs(dx) <= 1000 AND abs(dy) <= 1000)
);
CREATE INDEX velocity_of_what_moves ON velocity_components (entity_id) WHERE dx <> 0 OR dy <> 0;
COMMENT ON COLUMN velocity_components.dx IS 'Cells eastwards per second of game time.';
COMMENT ON COLUMN velocity_components.dy IS 'Cells northwards per second of game time.';

CREATE TABLE acceleration_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    dx        double precision NOT NULL DEFAULT 0,
    dy        double precision NOT NULL DEFAULT 0,
    CONSTRAINT acceleration_is_at_most_1000 CHECK (abs(dx) <= 1000 AND abs(dy) <= 1000)
);
CREATE INDEX acceleration_of_what_moves ON acceleration_components (entity_id) WHERE dx <> 0 OR dy <> 0;
COMMENT ON COLUMN acceleration_components.dx IS 'What each second of game time adds to the velocity''s `dx`.';
COMMENT ON COLUMN acceleration_components.dy IS 'What each second of game time adds to the velocity''s `dy`.';

CREATE TABLE driver_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    seats     integer NOT NULL DEFAULT 4 CONSTRAINT seats_are_1_to_100 CHECK (seats BETWEEN 1 AND 100),
    speed     double precision NOT NULL DEFAULT 1 CONSTRAINT speed_is_0_to_1000 CHECK (speed BETWEEN 0 AND 1000)
);
COMMENT ON COLUMN driver_components.seats IS 'How many can be aboard, counting the one who steers.';
COMMENT ON COLUMN driver_components.speed IS 'Cells per second, when it is steered across open country.';

CREATE TABLE passenger_components (
    entity_id  bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    vehicle_id bigint NOT NULL REFERENCES driver_components ON DELETE CASCADE,
    since_tick bigint NOT NULL DEFAULT 0,
    CONSTRAINT nothing_rides_itself CHECK (vehicle_id <> entity_id)
);
CREATE INDEX passenger_by_vehicle ON passenger_components (vehicle_id);
COMMENT ON COLUMN passenger_components.vehicle_id IS 'What it is aboard.';
COMMENT ON COLUMN passenger_components.since_tick IS 'When it boarded. Whoever has been aboard longest steers.';

INSERT INTO components (name, table_name, play_fields, description) VALUES
    ('velocity', 'velocity_components', '{dx,dy}', 'It moves, until it meets an edge or an obstacle.'),
    ('acceleration', 'acceleration_components', '{dx,dy}', 'Its velocity changes, until it is stopped.'),
    ('driver', 'driver_components', '{}', 'It can be boarded and steered.'),
    ('passenger', 'passenger_components', '{vehicle_id,since_tick}',
     'It goes where its vehicle goes. Its holder is still the room, so it sees and is seen as usual.');
