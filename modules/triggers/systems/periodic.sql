-- A timer whose subject has been destroyed keeps its phase, but does not fire.
WITH due AS (
    SELECT entity_id, subject, due_ms >= 0 AS has_started
    FROM trigger_components
    WHERE entity_id = ANY (ARRAY(SELECT object FROM batch)) AND every_ms IS NOT NULL
    ORDER BY due_ms FOR NO KEY UPDATE SKIP LOCKED
),
rescheduled AS (
    UPDATE trigger_components SET due_ms = game.next_due(due_ms, every_ms, now_ms)
    FROM due, tick WHERE trigger_components.entity_id = due.entity_id
)
SELECT 'fired' AS kind, due.entity_id AS object, target
FROM due LEFT JOIN engine.keys ON key = subject,
     game.entity_in((SELECT copy_id FROM game.zone_copy_members WHERE entity_id = due.entity_id), subject) AS target
WHERE has_started AND (keys.key IS NULL OR target IS NOT NULL)
