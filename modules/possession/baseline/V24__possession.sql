CREATE TABLE possessed_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    owner_id  bigint NOT NULL UNIQUE REFERENCES entities ON DELETE CASCADE
);
COMMENT ON COLUMN possessed_components.owner_id IS 'The character whose player tag it has.';

INSERT INTO components (name, table_name, description) VALUES
    ('possessed', 'possessed_components', 'A member of staff sees and acts through it.');
