-- The transactions that have changed prefabs since the server started. Their number is the prefabs' revision.
CREATE TABLE engine.prefab_changes (made_by xid8 NOT NULL DEFAULT pg_current_xact_id());

-- What lists of prefabs came to at some revision, as working that out costs more than making the thing.
CREATE TABLE engine.blueprints (
    prefabs  text[] PRIMARY KEY,
    revision bigint NOT NULL,
    parts    jsonb NOT NULL
);

-- Defining a prefab looks for what is built on it, which must not mean reading every other.
CREATE INDEX prefab_by_included ON prefab_components USING gin (includes) WITH (fastupdate = off);
CREATE INDEX instance_by_prefab ON instance_components USING gin (prefabs) WITH (fastupdate = off);
