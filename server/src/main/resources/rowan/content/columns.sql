-- The columns of the tables in Rowan's schemas, and whether an INSERT must give each a value, as no trigger does.
SELECT CASE nspname WHEN 'public' THEN '' ELSE nspname || '.' END || relname, attname,
       attnotnull AND NOT atthasdef AND attidentity = ''
           AND NOT EXISTS (SELECT FROM pg_trigger JOIN pg_proc ON pg_proc.oid = tgfoid
                           WHERE tgrelid = attrelid AND strpos(lower(prosrc COLLATE "C"), 'new.' || attname) > 0)
FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace JOIN pg_attribute ON attrelid = pg_class.oid
WHERE nspname IN ('public', 'engine', 'game') AND relkind IN ('r', 'p') AND attnum > 0 AND NOT attisdropped
ORDER BY 1, attnum
