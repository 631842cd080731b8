-- One line for each object that the migrations make. A body is given as the start of its digest.
WITH ours AS (SELECT oid FROM pg_namespace WHERE nspname IN ('public', 'engine', 'game', 'world'))
SELECT regexp_replace(line, '\s+', ' ', 'g') FROM (
    SELECT format('column %s.%s %s%s%s', attrelid::regclass, attname, format_type(atttypid, atttypmod),
                  CASE WHEN attnotnull THEN ' NOT NULL' END, ' DEFAULT ' || pg_get_expr(adbin, adrelid))
    FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid
    LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
    WHERE relnamespace IN (TABLE ours) AND relkind = 'r' AND attnum > 0 AND NOT attisdropped
    UNION ALL
    SELECT format('constraint %s.%s %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
    FROM pg_constraint WHERE connamespace IN (TABLE ours) AND contype NOT IN ('n', 't')
    UNION ALL
    SELECT 'index ' || pg_get_indexdef(oid) FROM pg_class
    WHERE relnamespace IN (TABLE ours) AND relkind = 'i' AND oid NOT IN (SELECT conindid FROM pg_constraint)
    UNION ALL
    SELECT format('function %s(%s) %s %s', oid::regproc, pg_get_function_identity_arguments(oid),
                  pg_get_function_result(oid), left(md5(pg_get_functiondef(oid)), 8))
    FROM pg_proc WHERE pronamespace IN (TABLE ours)
    UNION ALL
    SELECT format('view %s %s', oid::regclass, left(md5(pg_get_viewdef(oid)), 8))
    FROM pg_class WHERE relnamespace IN (TABLE ours) AND relkind = 'v'
    UNION ALL
    SELECT 'trigger ' || pg_get_triggerdef(pg_trigger.oid) FROM pg_trigger JOIN pg_class ON pg_class.oid = tgrelid
    WHERE relnamespace IN (TABLE ours) AND NOT tgisinternal
    UNION ALL
    SELECT format('component %s %s %s', name, table_name, play_fields) FROM components
    UNION ALL
    SELECT 'event ' || trigger_events::text FROM game.trigger_events
    UNION ALL
    SELECT 'staff_verb ' || staff_verbs::text FROM staff_verbs
    UNION ALL
    SELECT 'buildable ' || buildable::text FROM game.buildable
) AS objects (line)
ORDER BY line COLLATE "C"
