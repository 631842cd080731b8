-- The tables, views and functions whose rows have a column of some name, and whether they are rows of the given table.
WITH wanted (relation, name) AS (SELECT to_regclass(?)::oid, ?::text),
row_types AS (
    SELECT relnamespace, relname, reltype, oid = relation AS is_given FROM pg_class, wanted
    WHERE oid = relation
       OR (reltype <> 0 AND EXISTS (SELECT FROM pg_attribute WHERE attrelid = pg_class.oid AND attname = name))
),
found (namespace, name, is_given) AS (
    SELECT relnamespace, relname, is_given FROM row_types
    UNION ALL
    SELECT pronamespace, proname, is_given FROM pg_proc JOIN row_types ON reltype = prorettype
    UNION ALL
    SELECT pronamespace, proname, false FROM pg_proc, wanted
    WHERE EXISTS (SELECT FROM unnest(proargnames, proargmodes) AS argument (called, mode)
                  WHERE called = name AND mode IN ('o', 'b', 't'))
)
SELECT CASE WHEN nspname IN ('public', 'pg_catalog') THEN '' ELSE nspname || '.' END || name, is_given
FROM found JOIN pg_namespace ON oid = namespace
