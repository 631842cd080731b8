-- The grants on what migrations made that match a default privilege of the owner's, and how to revoke each.
WITH objects (label, oid, target, letter, schema, owner, acl) AS (
    -- An identity column's sequence is recorded only as its table.
    SELECT CASE relkind WHEN 'v' THEN 'view' WHEN 'm' THEN 'materialized view' WHEN 'f' THEN 'foreign table'
                        WHEN 'S' THEN CASE WHEN refobjid IS NULL THEN 'sequence' ELSE 'table' END
                        ELSE 'table' END || ' ' || coalesce(refobjid, oid)::regclass,
           oid, CASE relkind WHEN 'S' THEN 'SEQUENCE ' ELSE 'TABLE ' END || oid::regclass,
           CASE relkind WHEN 'S' THEN 'S' ELSE 'r' END, relnamespace, relowner, relacl
    FROM pg_class
    LEFT JOIN pg_depend ON relkind = 'S' AND (classid, objid, deptype) = ('pg_class'::regclass, oid, 'i')
    UNION ALL
    SELECT 'schema ' || oid::regnamespace, oid, 'SCHEMA ' || oid::regnamespace, 'n', oid, nspowner, nspacl
    FROM pg_namespace
    UNION ALL
    SELECT 'function ' || oid::regprocedure, oid, 'ROUTINE ' || oid::regprocedure, 'f', pronamespace, proowner, proacl
    FROM pg_proc WHERE proacl IS NOT NULL
    UNION ALL
    SELECT 'type ' || oid::regtype, oid, 'TYPE ' || oid::regtype, 'T', typnamespace, typowner, typacl
    FROM pg_type WHERE typacl IS NOT NULL
),
inherited AS (
    SELECT oid, target, privilege_type, grantee, coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC') AS role
    FROM objects CROSS JOIN aclexplode(acl) AS held
    WHERE (label IN (SELECT kind || ' ' || name FROM migrations.objects) OR schema = 'migrations'::regnamespace)
      AND grantor = owner AND grantee <> owner AND NOT (grantee = 0 AND letter IN ('f', 'T'))
      AND EXISTS (SELECT FROM pg_default_acl AS defaults CROSS JOIN aclexplode(defaclacl) AS given
                  WHERE defaclrole = owner AND defaclobjtype::text = letter AND defaclnamespace IN (0, schema)
                    AND (given.grantee, given.privilege_type) = (held.grantee, held.privilege_type)
                    -- Oids rise, and an object inherits nothing from a default that came after it.
                    AND defaults.oid < objects.oid)
)
SELECT role, concat_ws('; ',
    format('REVOKE %s ON %s FROM %s CASCADE', privilege_type, target, role),
    -- That also revokes the privilege on single columns, which is never inherited.
    (SELECT string_agg(format('GRANT %s (%I) ON %s TO %s %s', own.privilege_type, attname, target, role,
                              CASE WHEN is_grantable THEN 'WITH GRANT OPTION' END), '; ' ORDER BY attnum)
     FROM pg_attribute CROSS JOIN aclexplode(attacl) AS own
     WHERE attrelid = inherited.oid AND NOT attisdropped
       AND (own.grantee, own.privilege_type) = (inherited.grantee, inherited.privilege_type))),
    format('%s %s %s', role, privilege_type, target)
FROM inherited
