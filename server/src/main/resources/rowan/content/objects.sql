-- The objects of this database, without those of PostgreSQL, of extensions and of the migration histories.
-- `writer` is the transaction that last defined one, and `part_of` is the table that it belongs to.
WITH schemas AS (
    SELECT oid, xmin, nspname FROM pg_namespace
    WHERE nspname !~ '^pg_' AND nspname NOT IN ('information_schema', 'migrations')
),
borrowed AS (
    SELECT objid FROM pg_depend WHERE deptype IN ('e', 'i') AND objid >= 16384 AND objid <> refobjid
),
relations AS (
    SELECT oid, xmin, oid::regclass::text AS name, relkind, reltype, relacl, relowner FROM pg_class
    WHERE relnamespace IN (SELECT oid FROM schemas) AND oid NOT IN (TABLE borrowed)
),
objects (kind, name, part_of, writer, oid, number, removal) AS (
    SELECT 'schema', quote_ident(nspname), NULL, xmin, oid, 0, NULL FROM schemas
    WHERE nspname <> 'public' AND oid NOT IN (TABLE borrowed)
    UNION ALL
    SELECT 'extension', extname::text, NULL, xmin, oid, 0, NULL FROM pg_extension WHERE extname <> 'plpgsql'
    UNION ALL
    -- A table's own row is written by every ALTER TABLE, and that of its type is not.
    SELECT kind, name, NULL, pg_type.xmin, relations.oid, 0, format('DROP %s %s CASCADE', kind, name)
    FROM relations JOIN pg_type ON pg_type.oid = reltype
    JOIN (VALUES ('r', 'table'), ('p', 'table'), ('f', 'foreign table')) AS kinds (letter, kind)
        ON letter = relkind::text
    UNION ALL
    SELECT kind, name, NULL, pg_rewrite.xmin, relations.oid, 0, format('DROP %s %s CASCADE', kind, name)
    FROM relations JOIN pg_rewrite ON ev_class = relations.oid AND rulename = '_RETURN'
    JOIN (VALUES ('v', 'view'), ('m', 'materialized view')) AS kinds (letter, kind) ON letter = relkind::text
    UNION ALL
    SELECT 'sequence', name, (SELECT min(refobjid::regclass::text) FROM pg_depend
                              WHERE classid = 'pg_class'::regclass AND objid = oid AND deptype = 'a'),
           pg_sequence.xmin, oid, 0, format('DROP SEQUENCE %s CASCADE', name)
    FROM relations JOIN pg_sequence ON seqrelid = oid
    UNION ALL
    SELECT 'type', oid::regtype::text, NULL, xmin, oid, 0, format('DROP TYPE %s CASCADE', oid::regtype) FROM pg_type
    WHERE typnamespace IN (SELECT oid FROM schemas) AND oid NOT IN (TABLE borrowed)
    UNION ALL
    SELECT 'function', oid::regprocedure::text, NULL, xmin, oid, (prokind = 'a')::integer,
           format('DROP ROUTINE %s CASCADE', oid::regprocedure)
    FROM pg_proc WHERE pronamespace IN (SELECT oid FROM schemas) AND oid NOT IN (TABLE borrowed)
    UNION ALL
    SELECT 'operator', oid::regoperator::text, NULL, xmin, oid, 0, format('DROP OPERATOR %s CASCADE', oid::regoperator)
    FROM pg_operator WHERE oprnamespace IN (SELECT oid FROM schemas) AND oid NOT IN (TABLE borrowed)
    UNION ALL
    SELECT 'column', format('%s.%I', name, attname), name, pg_attribute.xmin, oid, attnum,
           format('ALTER TABLE %s DROP COLUMN %I CASCADE', name, attname)
    FROM relations JOIN pg_attribute ON attrelid = oid WHERE relkind IN ('r', 'p') AND attnum > 0 AND NOT attisdropped
    UNION ALL
    SELECT 'constraint', format('%I on %s', conname, name), name, own.xmin, own.oid, 0,
           format('ALTER TABLE %s DROP CONSTRAINT %I CASCADE', name, conname)
    FROM relations JOIN pg_constraint AS own ON conrelid = relations.oid
    WHERE contype IN ('p', 'u', 'c', 'x', 'f') AND conparentid = 0
    UNION ALL
    SELECT 'index', name, indrelid::regclass::text, pg_index.xmin, oid, 0, format('DROP INDEX %s CASCADE', name)
    FROM relations JOIN pg_index ON indexrelid = oid
    UNION ALL
    SELECT 'trigger', format('%I on %s', tgname, name), name, own.xmin, own.oid, 0,
           format('DROP TRIGGER %I ON %s', tgname, name)
    FROM relations JOIN pg_trigger AS own ON tgrelid = relations.oid WHERE NOT tgisinternal AND tgparentid = 0
      AND tgname !~ '^rowan_((report|queue)_changes|list_subjects)_on_' -- engine.track_changes makes these
    UNION ALL
    SELECT 'rule', format('%I on %s', rulename, name), name, own.xmin, own.oid, 0,
           format('DROP RULE %I ON %s', rulename, name)
    FROM relations JOIN pg_rewrite AS own ON ev_class = relations.oid WHERE rulename <> '_RETURN'
    UNION ALL
    SELECT 'policy', format('%I on %s', polname, name), name, own.xmin, own.oid, 0,
           format('DROP POLICY %I ON %s', polname, name)
    FROM relations JOIN pg_policy AS own ON polrelid = relations.oid
    UNION ALL
    (SELECT DISTINCT ON (grantee) 'grants to', coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC'), NULL, xmin,
            grantee, 0, NULL
     FROM relations, aclexplode(relacl) WHERE grantee <> relowner ORDER BY grantee, abs(age(xmin)::bigint))
)
SELECT kind, name COLLATE "default", part_of COLLATE "default", writer, removal, md5(CASE
    WHEN kind = 'function' AND number = 0 THEN pg_get_functiondef(oid)
    WHEN kind IN ('view', 'materialized view') THEN pg_get_viewdef(oid)
    WHEN kind = 'constraint' THEN pg_get_constraintdef(oid)
    WHEN kind = 'index' THEN pg_get_indexdef(oid)
    WHEN kind = 'trigger' THEN (SELECT pg_get_triggerdef(own.oid) || tgenabled::text FROM pg_trigger AS own
                                WHERE own.oid = objects.oid)
    WHEN kind = 'column' THEN (SELECT concat(format_type(atttypid, atttypmod), attnotnull, pg_get_expr(adbin, adrelid))
                               FROM pg_attribute LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
                               WHERE attrelid = objects.oid AND attnum = number)
    ELSE '' END) AS digest
FROM objects
