CREATE TABLE private_zone_components (
    entity_id   bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    lingers_ms  bigint NOT NULL DEFAULT 600000
                CONSTRAINT lingers_from_1_second_to_30_days CHECK (lingers_ms BETWEEN 1000 AND 2592000000),
    most_copies integer NOT NULL DEFAULT 200 CONSTRAINT copies_are_0_to_1000 CHECK (most_copies BETWEEN 0 AND 1000)
);
CREATE TRIGGER with_group_of_entity_id BEFORE INSERT OR UPDATE OF entity_id ON private_zone_components
FOR EACH ROW EXECUTE FUNCTION engine.add_to_group('other', 'entity_id');
COMMENT ON COLUMN private_zone_components.lingers_ms IS 'The game time for which an empty copy is kept.';
COMMENT ON COLUMN private_zone_components.most_copies IS 'How many copies there may be at once.';

CREATE TABLE zone_copy_visits (
    copy_id    bigint PRIMARY KEY REFERENCES game.zone_copies ON DELETE CASCADE,
    number     bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    way_out_id bigint REFERENCES room_components ON DELETE SET NULL,
    x          double precision NOT NULL,
    y          double precision NOT NULL,
    clears_ms  bigint
);
CREATE INDEX zone_copy_by_way_out ON zone_copy_visits (way_out_id);
COMMENT ON COLUMN zone_copy_visits.copy_id IS 'The copy of a zone.';
COMMENT ON COLUMN zone_copy_visits.number IS 'What staff call it.';
COMMENT ON COLUMN zone_copy_visits.way_out_id IS 'The room from which it was first entered. Null is the start room.';
COMMENT ON COLUMN zone_copy_visits.x IS 'The cell in that room, if it is open country.';
COMMENT ON COLUMN zone_copy_visits.y IS 'The cell in that room, if it is open country.';
COMMENT ON COLUMN zone_copy_visits.clears_ms IS 'When it will be cleared. Null while it is in use.';

CREATE TABLE zone_copy_waits (
    waiter_id bigint PRIMARY KEY REFERENCES player_components ON DELETE CASCADE,
    copy_id   bigint REFERENCES game.zone_copies ON DELETE SET NULL,
    place_key text NOT NULL,
    origin    bigint,
    direction text
);
CREATE INDEX wait_by_zone_copy ON zone_copy_waits (copy_id);
COMMENT ON COLUMN zone_copy_waits.waiter_id IS 'A player who goes in once the copy is ready.';
COMMENT ON COLUMN zone_copy_waits.copy_id IS 'That copy. Null if it has been given up.';
COMMENT ON COLUMN zone_copy_waits.place_key IS 'Where in it they are going.';
COMMENT ON COLUMN zone_copy_waits.origin IS 'Where they stood. A walker who has left there is not taken in.';
COMMENT ON COLUMN zone_copy_waits.direction IS 'The way that they were walking. Null if a rule was moving them.';
