-- Counts the changes to prefabs.
CREATE TABLE engine.prefab_revision (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    number   bigint NOT NULL DEFAULT 0
);
INSERT INTO engine.prefab_revision DEFAULT VALUES;

-- What lists of prefabs came to at some revision, as working that out costs more than making the thing.
CREATE TABLE engine.blueprints (
    prefabs  text[] PRIMARY KEY,
    revision bigint NOT NULL,
    parts    jsonb NOT NULL
);

-- Defining a prefab looks for what is built on it, which must not mean reading every other.
CREATE INDEX prefab_by_included ON prefab_components USING gin (includes) WITH (fastupdate = off);
CREATE INDEX instance_by_prefab ON instance_components USING gin (prefabs) WITH (fastupdate = off);
