-- A key names one entity, but play can make more of the same.

-- The key that a thing has, or is a copy of.
CREATE OR REPLACE FUNCTION game.key_of(thing bigint) RETURNS text LANGUAGE plpgsql STABLE STRICT AS $$
BEGIN
    RETURN coalesce((SELECT key FROM engine.keys WHERE entity_id = thing),
                    (SELECT key FROM copy_components WHERE entity_id = thing));
END $$;

-- The same as a row, or none, which the planner folds into the statement.
CREATE OR REPLACE FUNCTION game.keyed(thing bigint) RETURNS TABLE (key text) LANGUAGE sql STABLE AS $$
    SELECT key FROM engine.keys WHERE entity_id = thing
    UNION ALL
    SELECT key FROM copy_components WHERE entity_id = thing
    LIMIT 1
$$;

-- Makes another of a key as it is authored, without what it holds, in the given place.
CREATE OR REPLACE FUNCTION game.copy(of_key text, place bigint) RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
    max_copies CONSTANT integer := 10000;
    entity bigint;
BEGIN
    IF (SELECT count(*) FROM copy_components WHERE key = of_key) >= max_copies THEN
        RAISE program_limit_exceeded USING MESSAGE = format('there are already %s copies of %L', max_copies, of_key);
    END IF;
    INSERT INTO entities (label) VALUES (of_key) RETURNING id INTO entity;
    INSERT INTO copy_components VALUES (entity, of_key);
    INSERT INTO position_components (entity_id, holder_id) VALUES (entity, place);
    PERFORM engine.write_component(entity, table_name, fields)
    FROM components, engine.authored(of_key, name) AS fields
    WHERE name IN (SELECT component FROM engine.definitions WHERE key = of_key)
      AND name <> 'position' AND fields IS NOT NULL;
    RETURN entity;
END $$;
