CREATE TABLE dark_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE
);

CREATE TABLE light_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE
);

CREATE TABLE switchable_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    is_on     boolean NOT NULL DEFAULT false
);
COMMENT ON COLUMN switchable_components.is_on IS 'Whether it is switched on.';

INSERT INTO components (name, table_name, play_fields, description) VALUES
    ('dark', 'dark_components', '{}', 'A room in which nothing can be seen without a light.'),
    ('light', 'light_components', '{}', 'It lights its room, unless it is switched off or shut away.'),
    ('switchable', 'switchable_components', '{is_on}', 'It can be turned on and off.');
