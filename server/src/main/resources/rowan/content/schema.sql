-- The statements that make this database's objects again, in about the order that they need. The embedded PostgreSQL
-- has no pg_dump. Rows are copied after stage 5, so that no constraint or trigger sees them arrive.
WITH schemas AS (
    SELECT oid, nspname FROM pg_namespace
    WHERE nspname !~ '^pg_' AND nspname <> 'information_schema' AND has_schema_privilege(oid, 'USAGE')
),
borrowed AS (
    SELECT objid FROM pg_depend WHERE deptype = 'e'
),
relations AS (
    SELECT oid, oid::regclass::text AS name, relkind, relispartition, relpartbound FROM pg_class
    WHERE relnamespace IN (SELECT oid FROM schemas) AND oid NOT IN (TABLE borrowed)
      AND (relkind NOT IN ('r', 'p', 'v', 'm') OR has_table_privilege(oid, 'SELECT'))
),
types AS (
    SELECT * FROM pg_type WHERE typnamespace IN (SELECT oid FROM schemas) AND oid NOT IN (TABLE borrowed)
),
routines AS (
    SELECT * FROM pg_proc WHERE pronamespace IN (SELECT oid FROM schemas) AND oid NOT IN (TABLE borrowed)
),
columns AS (
    SELECT attrelid AS oid, string_agg(concat_ws(' ',
        quote_ident(attname), format_type(atttypid, atttypmod),
        'COLLATE ' || nullif(attcollation, 0)::regcollation,
        CASE WHEN attnotnull THEN 'NOT NULL' END,
        CASE WHEN attidentity <> '' THEN format('GENERATED %s AS IDENTITY (SEQUENCE NAME %s)',
                 CASE attidentity WHEN 'a' THEN 'ALWAYS' ELSE 'BY DEFAULT' END, pg_get_serial_sequence(name, attname))
             WHEN attgenerated <> '' THEN 'GENERATED ALWAYS AS (' || pg_get_expr(adbin, adrelid) || ') STORED'
             ELSE 'DEFAULT ' || pg_get_expr(adbin, adrelid) END), ', ' ORDER BY attnum) AS list
    FROM relations JOIN pg_attribute ON attrelid = relations.oid
    LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
    WHERE relkind IN ('r', 'p', 'c') AND attnum > 0 AND NOT attisdropped
    GROUP BY attrelid
),
statements (stage, oid, sql) AS (
    SELECT 1, oid, format('CREATE SCHEMA IF NOT EXISTS %I', nspname) FROM schemas
    UNION ALL
    -- One that cannot be installed matters only if something needs it, which then fails in its turn.
    SELECT 2, oid, format('DO $$ BEGIN CREATE EXTENSION %I SCHEMA %s; EXCEPTION WHEN OTHERS THEN END $$',
                          extname, extnamespace::regnamespace)
    FROM pg_extension
    UNION ALL
    SELECT 3, oid, format('CREATE TYPE %s AS ENUM (%s)', oid::regtype, (
        SELECT string_agg(quote_literal(enumlabel), ', ' ORDER BY enumsortorder) FROM pg_enum
        WHERE enumtypid = types.oid))
    FROM types WHERE typtype = 'e'
    UNION ALL
    SELECT 3, oid, concat_ws(' ', 'CREATE DOMAIN', oid::regtype, format_type(typbasetype, typtypmod),
        'DEFAULT ' || pg_get_expr(typdefaultbin, 0), CASE WHEN typnotnull THEN 'NOT NULL' END,
        (SELECT string_agg(format('CONSTRAINT %I %s', conname, pg_get_constraintdef(oid)), ' ') FROM pg_constraint
         WHERE contypid = types.oid AND contype = 'c'))
    FROM types WHERE typtype = 'd'
    UNION ALL
    SELECT 3, oid, format('CREATE SEQUENCE %s INCREMENT %s MINVALUE %s MAXVALUE %s START %s %s CYCLE',
                          name, seqincrement, seqmin, seqmax, seqstart, CASE WHEN NOT seqcycle THEN 'NO' END)
    FROM relations JOIN pg_sequence ON seqrelid = oid
    WHERE oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'i')
    UNION ALL
    SELECT 4, oid, CASE
        WHEN relkind = 'c' THEN format('CREATE TYPE %s AS (%s)', name, list)
        WHEN relkind = 'v' THEN format('CREATE VIEW %s AS %s', name, pg_get_viewdef(oid))
        WHEN relispartition THEN format('CREATE TABLE %s PARTITION OF %s %s', name,
            (SELECT inhparent::regclass FROM pg_inherits WHERE inhrelid = oid), pg_get_expr(relpartbound, oid))
        ELSE format('CREATE TABLE %s (%s)', name, list) END || coalesce(' PARTITION BY ' || pg_get_partkeydef(oid), '')
    FROM relations LEFT JOIN columns USING (oid) WHERE relkind IN ('r', 'p', 'c', 'v')
    UNION ALL
    SELECT 4, oid, pg_get_functiondef(oid) FROM routines WHERE prokind <> 'a'
    UNION ALL
    SELECT 5, oid, format('CREATE AGGREGATE %s (%s) (%s)', oid::regproc, pg_get_function_arguments(oid), concat_ws(', ',
        'SFUNC = ' || aggtransfn, 'STYPE = ' || aggtranstype::regtype,
        'FINALFUNC = ' || nullif(aggfinalfn::oid, 0)::regproc, 'INITCOND = ' || quote_literal(agginitval)))
    FROM routines JOIN pg_aggregate ON aggfnoid = oid
    UNION ALL
    SELECT 6, oid, format('CREATE MATERIALIZED VIEW %s AS %s', name, pg_get_viewdef(oid))
    FROM relations WHERE relkind = 'm'
    UNION ALL
    SELECT 6, oid, format('SELECT setval(%L, %s)', name, last_value)
    FROM relations JOIN pg_sequences ON format('%I.%I', schemaname, sequencename) = name WHERE last_value IS NOT NULL
    UNION ALL
    SELECT CASE contype WHEN 'f' THEN 8 ELSE 7 END, own.oid,
           format('ALTER TABLE %s ADD CONSTRAINT %I %s', name, conname, pg_get_constraintdef(own.oid))
    FROM relations JOIN pg_constraint AS own ON conrelid = relations.oid
    WHERE contype IN ('p', 'u', 'c', 'x', 'f') AND conislocal AND conparentid = 0
    UNION ALL
    SELECT 7, indexrelid, pg_get_indexdef(indexrelid) FROM relations JOIN pg_index ON indrelid = oid
    WHERE indisvalid AND indexrelid NOT IN (SELECT conindid FROM pg_constraint WHERE contype <> 'f')
    UNION ALL
    SELECT 9, own.oid, pg_get_triggerdef(own.oid) FROM relations JOIN pg_trigger AS own ON tgrelid = relations.oid
    WHERE NOT tgisinternal AND tgparentid = 0
)
SELECT sql, stage <= 5 AS precedes_rows FROM statements ORDER BY stage, oid
