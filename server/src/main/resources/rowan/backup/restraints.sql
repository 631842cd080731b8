-- The statements that disable constraints, triggers and row security for the load, and those that restore them. Only a
-- superuser can disable a foreign key, so each is dropped. Adding it again checks every row, so tables can load in any
-- order. The parameter lists the foreign tables, which are left alone apart from their keys into loaded tables.
WITH tables AS (
    SELECT oid, oid::regclass::text AS name, oid = ANY (foreign_oids) AS is_foreign, foreign_oids
    FROM pg_class, CAST(? AS oid[]) AS foreign_oids
    WHERE relkind IN ('r', 'p') AND relnamespace::regnamespace::text !~ '^(pg_|information_schema$)'
      AND pg_has_role(relowner, 'USAGE') AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')
)
SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', name, conname) AS lift,
       format('ALTER TABLE %1$s ADD CONSTRAINT %2$I %3$s; COMMENT ON CONSTRAINT %2$I ON %1$s IS %4$L',
              name, conname, pg_get_constraintdef(own.oid), obj_description(own.oid, 'pg_constraint')) AS put_back
FROM tables JOIN pg_constraint AS own ON conrelid = tables.oid
WHERE contype IN ('f', 'c') AND coninhcount = 0 AND conparentid = 0
  AND (NOT is_foreign OR (contype = 'f' AND confrelid <> ALL (foreign_oids)))
UNION ALL
SELECT format('ALTER TABLE ONLY %s DISABLE TRIGGER %I', name, tgname),
       format('ALTER TABLE ONLY %s ENABLE %s TRIGGER %I', name, CASE tgenabled WHEN 'A' THEN 'ALWAYS' END, tgname)
FROM tables JOIN pg_trigger ON tgrelid = tables.oid
WHERE NOT tgisinternal AND tgenabled IN ('O', 'A') AND NOT is_foreign
UNION ALL
SELECT format('ALTER TABLE %s NO FORCE ROW LEVEL SECURITY', name),
       format('ALTER TABLE %s FORCE ROW LEVEL SECURITY', name)
FROM tables JOIN pg_class USING (oid) WHERE relforcerowsecurity AND NOT is_foreign
