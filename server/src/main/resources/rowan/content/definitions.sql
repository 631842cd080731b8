-- What content has defined just now, in a form that can be compared. The empty component stands for the thing itself.
SELECT key, '' AS component, to_jsonb(entity_id) AS fields FROM engine.keys WHERE defined_by IS NOT NULL
UNION ALL
SELECT * FROM (
    SELECT key, component, CASE WHEN count(*) = 1 AND removed_by IS NULL THEN (array_agg(fields))[1]
                                ELSE engine.authored(key, component) END AS fields
    FROM engine.definitions JOIN engine.keys USING (key)
    WHERE defined_by IS NOT NULL
    GROUP BY key, component, removed_by) AS authored
WHERE fields IS NOT NULL
UNION ALL
SELECT 'the start room', part.*
FROM engine.keys, LATERAL (VALUES ('', NULL), (key, jsonb '{}')) AS part WHERE entity_id = (SELECT game.start_room())
UNION ALL
SELECT 'table ' || attrelid::regclass, CASE WHEN attnum > 0 THEN attname ELSE '' END,
       to_jsonb(format_type(atttypid, atttypmod))
FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
WHERE relkind = 'r' AND relpersistence <> 't' AND (attnum > 0 OR attname = 'ctid') AND NOT attisdropped
  AND relnamespace::regnamespace::text NOT IN ('pg_catalog', 'information_schema', 'migrations')
