CREATE TABLE contents_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    things    text[] NOT NULL DEFAULT '{}'
);
COMMENT ON COLUMN contents_components.things IS 'Prefabs or keys, of which it gets one each. These can have contents.';

INSERT INTO components (name, table_name, description) VALUES
    ('contents', 'contents_components', 'What a spawner puts in it, on making it or giving it as gear.');

-- A zone's reset puts this back to "all at once", and so fills the zone's spawners.
UPDATE components SET play_fields = play_fields || '{due_ms}' WHERE name = 'spawner';
