CREATE TABLE openable_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    is_open   boolean NOT NULL DEFAULT false
);
COMMENT ON COLUMN openable_components.is_open IS 'A shut container hides its contents; a shut door blocks its portals.';

CREATE TABLE lockable_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    is_locked boolean NOT NULL DEFAULT true,
    key       text
);
CREATE INDEX lockable_by_key ON lockable_components (key);
COMMENT ON COLUMN lockable_components.is_locked IS 'A locked thing cannot be opened.';
COMMENT ON COLUMN lockable_components.key IS
    'The key of the thing that fits, as do its copies; or `prefab/NAME`, for all that is made from that prefab.';

ALTER TABLE portal_components ADD COLUMN door_id bigint REFERENCES entities ON DELETE SET NULL;
CREATE INDEX portal_by_door ON portal_components (door_id) WHERE door_id IS NOT NULL;
COMMENT ON COLUMN portal_components.door_id IS 'The thing that blocks it while shut, and that `enter` takes it by.';
UPDATE components SET play_fields = play_fields || '{door_id}' WHERE name = 'portal';

INSERT INTO components (name, table_name, play_fields, description) VALUES
    ('openable', 'openable_components', '{is_open}', 'It opens and shuts: a box, a door, a window.'),
    ('lockable', 'lockable_components', '{is_locked}', 'It has a lock.');
