-- What the operator's files have stopped saying.

-- The keys that an R file once defined, and that nothing defines any longer. They stay until world.remove.
CREATE OR REPLACE VIEW engine.undeclared AS
WITH said AS (
    SELECT key, source, said_at FROM engine.declarations WHERE is_declared
    UNION ALL
    SELECT portal, source, said_at FROM engine.exit_calls
)
SELECT key, engine.source_name(max(source)) COLLATE "default" AS file
FROM said JOIN engine.keys USING (key) LEFT JOIN engine.files USING (source)
WHERE defined_by IS NOT NULL
GROUP BY key
HAVING bool_and(coalesce(is_missing OR said_at <> ran_at, false));
