-- Every relation that holds data. An owned sequence or a partition counts as part of its table, the `root`.
WITH relations AS (
    SELECT oid, relnamespace::regnamespace || '.' || quote_ident(relname) AS full_name,
           coalesce(pg_partition_root(coalesce(refobjid, oid))::oid, refobjid, oid) AS root_oid
    FROM pg_class
    LEFT JOIN pg_depend ON relkind = 'S' AND (classid, objid) = ('pg_class'::regclass, oid) AND deptype IN ('a', 'i')
    WHERE relkind IN ('r', 'p', 'S', 'm')
      AND relnamespace::regnamespace::text !~ '^(pg_|information_schema$|migrations$)'
      AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')
)
SELECT relations.oid, full_name, relations.oid::regclass::text AS name,
       CASE root.relkind WHEN 'S' THEN 'sequence ' WHEN 'm' THEN 'materialized view ' ELSE 'table ' END
           || root.oid::regclass AS root,
       root.relowner IS DISTINCT FROM (SELECT relowner FROM pg_class WHERE oid = to_regclass('migrations.setup'))
           AS has_other_owner
FROM relations JOIN pg_class AS root ON root.oid = root_oid
ORDER BY full_name
