CREATE TABLE takeable_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE
);

INSERT INTO components (name, table_name, description) VALUES
    ('takeable', 'takeable_components', 'It can be picked up.');
