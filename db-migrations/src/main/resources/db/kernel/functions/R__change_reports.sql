-- The triggers that tell the server which rows have changed, whoever changed them.

-- Things in open country are reported by squares of 16 cells too, so that a step concerns only those nearby.
CREATE OR REPLACE FUNCTION game.area(place bigint, x integer, y integer) RETURNS bigint LANGUAGE sql IMMUTABLE
RETURN CASE WHEN (x | y) >> 4 = 0 THEN place ELSE hashint8extended(place, ((x >> 4)::bigint << 32) + (y >> 4)) END;

-- Reports one statement as "TABLE_OID field:1,2 field:3", with the old and new values of the fields that are its
-- arguments. The oid alone means any row. The tick gets its own reports at once, as messages, and others' when they
-- commit, as notifications. An empty notification means any table.
CREATE OR REPLACE FUNCTION engine.report_changes() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    most_reports CONSTANT integer := 1000;
    is_tick CONSTANT boolean := current_setting('rowan.is_tick', true) = 'on';
    reports CONSTANT integer := nullif(current_setting('rowan.reports', true), '');
    report text;
BEGIN
    IF reports > most_reports THEN
        RETURN NULL;
    ELSIF TG_OP = 'TRUNCATE' THEN
        report := '';
    ELSIF TG_NARGS = 0 THEN
        SELECT '' INTO report FROM changed LIMIT 1;
    -- The usual fields have queries of their own, which are several times faster than the last two.
    ELSIF TG_NARGS = 1 AND TG_ARGV[0] = 'entity_id' AND TG_OP = 'UPDATE' THEN
        SELECT ' entity_id:' || string_agg(entity_id::text, ',') INTO report
        FROM (SELECT entity_id FROM changed UNION ALL SELECT entity_id FROM earlier) AS stored;
    ELSIF TG_NARGS = 1 AND TG_ARGV[0] = 'entity_id' THEN
        SELECT ' entity_id:' || string_agg(entity_id::text, ',') INTO report FROM changed;
    ELSIF TG_ARGV[0] = 'area' AND TG_OP = 'UPDATE' THEN
        SELECT ' entity_id:' || string_agg(entity_id::text, ',')
               || concat(' holder_id:', string_agg(holder_id::text, ','),
                         ' area:', string_agg(CASE WHEN x = 0 AND y = 0 THEN holder_id
                                                   ELSE game.area(holder_id, game.cell(x), game.cell(y)) END::text,
                                              ',')) INTO report
        FROM (TABLE changed UNION ALL TABLE earlier) AS stored;
    ELSIF TG_ARGV[0] = 'area' THEN
        SELECT ' entity_id:' || string_agg(entity_id::text, ',')
               || concat(' holder_id:', string_agg(holder_id::text, ','),
                         ' area:', string_agg(CASE WHEN x = 0 AND y = 0 THEN holder_id
                                                   ELSE game.area(holder_id, game.cell(x), game.cell(y)) END::text,
                                              ',')) INTO report
        FROM changed;
    ELSIF TG_OP = 'UPDATE' THEN
        SELECT string_agg(concat(' ', field, ':', fields ->> field), '') INTO report
        FROM (SELECT to_jsonb(changed.*) FROM changed UNION ALL SELECT to_jsonb(earlier.*) FROM earlier)
                 AS stored (fields), unnest(TG_ARGV) AS field;
    ELSE
        SELECT string_agg(concat(' ', field, ':', to_jsonb(changed.*) ->> field), '') INTO report
        FROM changed, unnest(TG_ARGV) AS field;
    END IF;

    IF report IS NULL THEN
        RETURN NULL;
    ELSIF is_tick THEN
        RAISE INFO USING ERRCODE = 'RW020',
            MESSAGE = TG_RELID || CASE WHEN length(report) < 1e6 THEN report ELSE '' END;
    ELSE
        PERFORM set_config('rowan.reports', (coalesce(reports, 0) + 1)::text, true), pg_notify('rowan_changes', CASE
            WHEN reports = most_reports THEN ''
            WHEN octet_length(report) < 7900 THEN TG_RELID || report -- PostgreSQL allows 8,000 bytes
            ELSE TG_RELID::text END);
    END IF;
    RETURN NULL;
END $$;

-- Queues the entities of a component that a system watches. The component is its argument. A queued row is updated
-- only to lock it, so that the tick leaves it until this change has been committed too. It runs as its owner, since
-- a role that may write the component need have no rights on the queue.
CREATE OR REPLACE FUNCTION engine.queue_changes() RETURNS trigger LANGUAGE plpgsql
SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    entities bigint[];
    had_it boolean[];
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        EXECUTE format('SELECT array_agg(entity_id), array_agg(true) FROM %s', TG_RELID::regclass)
        INTO entities, had_it;
    ELSIF TG_OP = 'UPDATE' THEN
        SELECT array_agg(entity_id), array_agg(was_there) INTO entities, had_it
        FROM (SELECT entity_id, bool_or(is_old) AS was_there
              FROM (SELECT entity_id, false AS is_old, CAST(changed.* AS text) AS fields FROM changed
                    UNION ALL
                    SELECT entity_id, true, CAST(earlier.* AS text) FROM earlier) AS versions
              GROUP BY entity_id HAVING count(*) = 1 OR min(fields) <> max(fields)) AS differing;
    ELSE
        SELECT array_agg(entity_id), array_agg(TG_OP = 'DELETE') INTO entities, had_it FROM changed;
    END IF;
    IF entities IS NOT NULL THEN
        INSERT INTO engine.changes AS queued SELECT unnest(entities), TG_ARGV[0], unnest(had_it)
        ON CONFLICT (entity_id, component) DO UPDATE SET had_it = queued.had_it;
    END IF;
    RETURN NULL;
END $$;

-- Only making a trigger needs this right. Firing one does not.
REVOKE EXECUTE ON FUNCTION engine.queue_changes FROM PUBLIC;
