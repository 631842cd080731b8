CREATE TABLE position_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    holder_id bigint REFERENCES entities ON DELETE SET NULL,
    x         double precision NOT NULL DEFAULT 0,
    y         double precision NOT NULL DEFAULT 0
);
CREATE INDEX position_by_holder ON position_components (holder_id, entity_id);
COMMENT ON COLUMN position_components.holder_id IS 'The room, creature or container that it is in. Null is nowhere.';
COMMENT ON COLUMN position_components.x IS 'Its place from west to east. No effect in an ordinary room.';
COMMENT ON COLUMN position_components.y IS 'Its place from south to north. No effect in an ordinary room.';

CREATE TABLE room_components (
    entity_id   bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    title       text NOT NULL DEFAULT 'Somewhere',
    description text NOT NULL DEFAULT ''
);
COMMENT ON COLUMN room_components.title IS 'The first line of the room.';
COMMENT ON COLUMN room_components.description IS 'What `look` shows under the title.';

-- Deferred, so that an exit can be defined before its rooms.
CREATE TABLE portal_components (
    entity_id      bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    room_id        bigint NOT NULL CONSTRAINT portal_starts_in_a_room
                       REFERENCES room_components ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    direction      text NOT NULL CONSTRAINT portal_has_a_direction CHECK (direction <> ''),
    destination_id bigint NOT NULL CONSTRAINT portal_leads_to_a_room
                       REFERENCES room_components ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    back           text,
    is_enabled     boolean NOT NULL DEFAULT true,
    CONSTRAINT one_portal_per_direction UNIQUE (room_id, direction)
);
CREATE INDEX portal_by_destination ON portal_components (destination_id);
COMMENT ON COLUMN portal_components.room_id IS 'The room that it leaves.';
COMMENT ON COLUMN portal_components.direction IS 'One of the twelve directions, or a name such as `ladder`.';
COMMENT ON COLUMN portal_components.destination_id IS 'The room that it leads to.';
COMMENT ON COLUMN portal_components.back IS 'The direction that leads back, if the exit was made two-way.';
COMMENT ON COLUMN portal_components.is_enabled IS 'A portal that is not enabled is neither listed nor passable.';

CREATE TABLE game.directions (
    name         text PRIMARY KEY,
    abbreviation text UNIQUE,
    opposite     text NOT NULL,
    list_order   integer NOT NULL
);
INSERT INTO game.directions VALUES
    ('north', 'n', 'south', 1), ('northeast', 'ne', 'southwest', 2),
    ('east', 'e', 'west', 3),   ('southeast', 'se', 'northwest', 4),
    ('south', 's', 'north', 5), ('southwest', 'sw', 'northeast', 6),
    ('west', 'w', 'east', 7),   ('northwest', 'nw', 'southeast', 8),
    ('up', 'u', 'down', 9),     ('down', 'd', 'up', 10),
    ('in', NULL, 'out', 11),    ('out', NULL, 'in', 12);

INSERT INTO components (name, table_name, play_fields, description) VALUES
    ('position', 'position_components', '{holder_id,x,y}', 'Where it is. Nothing can be inside itself.'),
    ('room', 'room_components', '{}', 'A place to be in.'),
    ('portal', 'portal_components', '{is_enabled}', 'A way from one room to another. A two-way exit is two portals.');
