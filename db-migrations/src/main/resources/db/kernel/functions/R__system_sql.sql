-- Checks the SQL that content gives to the tick. It is planned, and never run.

-- The statement as the tick will have it, with a `batch` and a `tick` that the planner cannot see through.
CREATE OR REPLACE FUNCTION engine.with_relations(statement text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE WHEN own IS NULL THEN 'WITH ' || relations || E'\n' || statement
                ELSE own || ' ' || relations || ',' || substr(statement, length(own) + 1) END
    FROM substring(statement FROM '(?i)^WITH(?:\s+RECURSIVE)?\M') AS own,
         (VALUES ('batch (kind, actor, object, target, amount, text, detail) AS MATERIALIZED (SELECT NULL::text, '
                  'NULL::bigint, NULL::bigint, NULL::bigint, NULL::bigint, NULL::text, NULL::text), '
                  'tick (number, now_ms, seed, epoch) AS MATERIALIZED '
                  '(SELECT 0::bigint, 0::bigint, 0::bigint, 0::bigint)')) AS given (relations)
$$;

-- A cursor, unlike EXECUTE, refuses a second statement before anything has run.
CREATE OR REPLACE FUNCTION engine.plan_of(statement text) RETURNS jsonb LANGUAGE plpgsql SET jit = off AS $$
DECLARE
    explained refcursor;
    plan json;
BEGIN
    OPEN explained FOR EXECUTE 'EXPLAIN (VERBOSE, FORMAT JSON) ' || statement;
    FETCH explained INTO plan;
    CLOSE explained;
    RETURN plan -> 0 -> 'Plan';
EXCEPTION WHEN invalid_cursor_definition THEN
    PERFORM engine.refuse_several_statements();
END $$;

CREATE OR REPLACE FUNCTION engine.refuse_several_statements() RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RAISE syntax_error USING MESSAGE = 'it must be one statement',
        HINT = 'Join several with WITH, or call a function that holds them.';
END $$;

CREATE OR REPLACE FUNCTION engine.check_only_reads(plan jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    writer CONSTANT text := (
        SELECT min(proname)
        FROM regexp_matches(plan::text, '(?:(\w+)\.)?(\w+)\(', 'g') AS called JOIN pg_proc ON proname = called[2]::name
        WHERE provolatile = 'v' AND (pronamespace <> 'pg_catalog'::regnamespace OR proname IN ('nextval', 'setval'))
          AND coalesce(pronamespace::regnamespace::text = called[1], pg_function_is_visible(pg_proc.oid)));
BEGIN
    IF plan @? '$.** ? (@."Node Type" == "ModifyTable" || @."Node Type" == "LockRows")' THEN
        RAISE invalid_parameter_value USING MESSAGE = 'it must only read, but it changes or locks rows';
    ELSIF writer IS NOT NULL THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('it must only read, but it calls %s, which may write', writer),
            HINT = 'Declare a function STABLE if it only reads.';
    END IF;
END $$;

-- The types of a query's columns, by name. Null if no table could hold them.
CREATE OR REPLACE FUNCTION engine.columns_of(query text) RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
    columns jsonb;
BEGIN
    EXECUTE format(E'CREATE TEMPORARY TABLE rowan_columns AS %s\nWITH NO DATA', query);
    SELECT coalesce(jsonb_object_agg(attname, format_type(atttypid, NULL)), '{}') INTO columns
    FROM pg_attribute WHERE attrelid = to_regclass('pg_temp.rowan_columns') AND attnum > 0;
    DROP TABLE pg_temp.rowan_columns;
    RETURN columns;
EXCEPTION WHEN invalid_table_definition OR insufficient_privilege OR syntax_error THEN
    RETURN NULL;
END $$;

CREATE OR REPLACE FUNCTION engine.check_system_sql(phase text, sql text) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    statement CONSTANT text := engine.bare_statement(sql);
    plan jsonb;
    columns jsonb;
BEGIN
    IF statement ~* '^(BEGIN|START|COMMIT|END|ROLLBACK|ABORT|SAVEPOINT|RELEASE)\M' THEN
        RAISE invalid_parameter_value USING MESSAGE = 'it runs in the tick''s transaction, and cannot control it';
    ELSIF statement !~* '^(\(|(WITH|SELECT|INSERT|UPDATE|DELETE|MERGE)\M)' THEN
        RAISE invalid_parameter_value USING
            MESSAGE = 'it must begin with WITH, SELECT, INSERT, UPDATE, DELETE or MERGE';
    END IF;
    plan := engine.plan_of(engine.with_relations(statement));
    IF phase = 'view' THEN
        PERFORM engine.check_only_reads(plan);
    END IF;
    IF plan ->> 'Node Type' <> 'ModifyTable' THEN
        columns := engine.columns_of(engine.with_relations(statement));
    ELSIF NOT plan ? 'Output' AND phase <> 'guard' THEN
        RETURN; -- it only writes
    END IF;
    IF NOT coalesce(columns ? 'kind', statement ~* '\m(returning|select)\M.*(\mkind\M|\.\*)') THEN
        RAISE undefined_column USING MESSAGE = 'its rows need a column "kind"',
            HINT = 'Each row is an event, such as: SELECT ''rang'' AS kind, actor FROM batch';
    ELSIF columns ->> 'kind' NOT IN ('text', 'character varying') THEN
        RAISE datatype_mismatch USING MESSAGE = format('its column "kind" must be text, not %s', columns ->> 'kind');
    ELSIF columns ->> 'audience' NOT IN ('bigint[]', 'text') THEN
        RAISE datatype_mismatch USING
            MESSAGE = format('its column "audience" must be bigint[], not %s', columns ->> 'audience');
    END IF;
END $$;

CREATE OR REPLACE FUNCTION engine.check_preference(query text) RETURNS void LANGUAGE plpgsql STRICT AS $$
BEGIN
    PERFORM engine.check_only_reads(engine.plan_of(format(
        E'SELECT entity_id FROM (%s\n) AS suitable WHERE entity_id = ANY (ARRAY[1::bigint])',
        engine.bare_statement(query))));
END $$;

CREATE OR REPLACE FUNCTION engine.check_due(query text) RETURNS void LANGUAGE plpgsql STRICT AS $$
BEGIN
    PERFORM engine.check_only_reads(engine.plan_of(format(
        E'WITH tick (number, now_ms, seed, epoch) AS MATERIALIZED (SELECT 0::bigint, 0::bigint, 0::bigint, 0::bigint) '
        'SELECT entity_id::bigint FROM tick, LATERAL (%s\n) AS due', engine.bare_statement(query))));
END $$;

-- Builders and their triggers can set components' fields, but never one that would be run as SQL.
CREATE OR REPLACE FUNCTION engine.keep_sql_from_play(entity bigint, own_key text) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    callers text;
BEGIN
    GET DIAGNOSTICS callers = PG_CONTEXT;
    IF current_setting('rowan.in_play', true) = 'on' OR callers ~ '\mbuild\(bigint,'
       OR EXISTS (SELECT FROM engine.keys WHERE entity_id = entity AND key <> own_key) THEN
        RAISE insufficient_privilege USING
            MESSAGE = format('only a migration or rowan sql can define this, and only on the key %L', own_key);
    END IF;
END $$;
