CREATE TABLE takeable_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE
);

CREATE TABLE containable_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    size      integer NOT NULL DEFAULT 1 CONSTRAINT size_is_not_negative CHECK (size >= 0)
);
COMMENT ON COLUMN containable_components.size IS 'The room that it takes up when empty. What it holds adds to that.';

CREATE TABLE container_components (
    entity_id      bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    capacity       integer NOT NULL DEFAULT 10 CONSTRAINT capacity_is_not_negative CHECK (capacity >= 0),
    is_surface     boolean NOT NULL DEFAULT false,
    is_transparent boolean NOT NULL DEFAULT false
);
COMMENT ON COLUMN container_components.capacity IS 'The total size that it holds, counting things inside things.';
COMMENT ON COLUMN container_components.is_surface IS 'Things go on it rather than in it.';
COMMENT ON COLUMN container_components.is_transparent IS 'Sight and light pass even when it is shut.';

CREATE TABLE carrier_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    capacity  integer NOT NULL DEFAULT 250 CONSTRAINT capacity_is_not_negative CHECK (capacity >= 0)
);
COMMENT ON COLUMN carrier_components.capacity IS 'The total size that it carries, counting things inside things.';

INSERT INTO components (name, table_name, description) VALUES
    ('takeable', 'takeable_components', 'It can be picked up.'),
    ('containable', 'containable_components', 'Its size. A thing without this has size 1.'),
    ('container', 'container_components', 'Things can be put in it, or on it.'),
    ('carrier', 'carrier_components', 'It can take things and be given them. Others cannot reach what it carries.');
