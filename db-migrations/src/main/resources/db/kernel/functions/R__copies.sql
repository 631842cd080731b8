-- A key names one entity, but play can make more of the same.

-- The key that a thing has, or is a copy of.
CREATE OR REPLACE FUNCTION game.key_of(thing bigint) RETURNS text LANGUAGE plpgsql STABLE STRICT AS $$
BEGIN
    RETURN coalesce((SELECT key FROM engine.keys WHERE entity_id = thing),
                    (SELECT key FROM copy_components WHERE entity_id = thing));
END $$;

-- The same as a set of at most one row, which the planner inlines.
CREATE OR REPLACE FUNCTION game.keyed(thing bigint) RETURNS TABLE (key text) LANGUAGE sql STABLE AS $$
    SELECT key FROM engine.keys WHERE entity_id = thing
    UNION ALL
    SELECT key FROM copy_components WHERE entity_id = thing
    LIMIT 1
$$;

-- A key's fields by component, as they are authored.
CREATE OR REPLACE FUNCTION engine.authored_parts(of_key text) RETURNS jsonb LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT coalesce(jsonb_object_agg(component, (
                       SELECT engine.existing_fields(components, fields, quote_literal(of_key))
                       FROM components WHERE name = component)), '{}')
            FROM (SELECT DISTINCT component FROM engine.definitions WHERE key = of_key) AS defined,
                 engine.authored(of_key, component) AS fields
            WHERE fields IS NOT NULL);
END $$;
