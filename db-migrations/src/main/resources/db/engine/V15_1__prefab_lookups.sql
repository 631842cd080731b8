-- Defining a prefab looks for what is built on it, which must not mean reading every other.
CREATE INDEX prefab_by_included ON prefab_components USING gin (includes) WITH (fastupdate = off);
CREATE INDEX instance_by_prefab ON instance_components USING gin (prefabs) WITH (fastupdate = off);
