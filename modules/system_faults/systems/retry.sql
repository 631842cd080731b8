-- Hands back the events whose time has come, each to the one system that failed on it. One that fails again is stored
-- anew. A timer's row holds nothing back once its time has come, and stays a minute only to count further failures.
WITH due AS (
    DELETE FROM engine.failed_rows
    WHERE id = ANY (ARRAY(
        SELECT id FROM engine.failed_rows
        WHERE retry_ms <= (SELECT now_ms FROM tick)
          AND (kind <> '' OR retry_ms <= (SELECT now_ms - 60000 FROM tick))
          AND system <> ALL (ARRAY(SELECT system FROM system_faults WHERE is_off))
        ORDER BY retry_ms LIMIT 200 FOR UPDATE SKIP LOCKED))
    RETURNING *
)
SELECT kind, actor, object, target, amount, text, detail, system AS "rowan.system", failures AS "rowan.failures"
FROM due WHERE kind <> ''
ORDER BY id
