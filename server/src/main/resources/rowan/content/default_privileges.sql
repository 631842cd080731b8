-- What this user's new objects would grant beyond PostgreSQL's own defaults: how to revoke each, and grant it again.
WITH defaults AS (
    SELECT format('ALTER DEFAULT PRIVILEGES FOR ROLE %s %s', defaclrole::regrole,
                  'IN SCHEMA ' || nullif(defaclnamespace, 0)::regnamespace) AS command,
           privilege_type || ' ON ' || objects AS privilege,
           coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC') AS grantee,
           CASE WHEN is_grantable THEN 'WITH GRANT OPTION' END AS option
    FROM pg_default_acl CROSS JOIN aclexplode(defaclacl)
    JOIN (VALUES ('r', 'TABLES'), ('S', 'SEQUENCES'), ('f', 'FUNCTIONS'), ('T', 'TYPES'), ('n', 'SCHEMAS'))
        AS kinds (letter, objects) ON letter = defaclobjtype::text
    WHERE pg_get_userbyid(defaclrole) = current_user AND grantee <> defaclrole
      AND NOT (grantee = 0 AND letter IN ('f', 'T'))
)
SELECT format('%s REVOKE %s FROM %s', command, privilege, grantee),
       -- A migration may have dropped the role or the schema meanwhile.
       format('DO %L', format('BEGIN %s GRANT %s TO %s %s; '
                              'EXCEPTION WHEN undefined_object OR invalid_schema_name THEN END',
                              command, privilege, grantee, option))
FROM defaults
