-- At most one reset a second, so that zones with the same period do not stall a tick together.
WITH starting AS (
    SELECT entity_id, false AS has_started FROM zone_components
    WHERE reset_every_ms IS NOT NULL AND due_ms < 0
    LIMIT 1000 FOR NO KEY UPDATE SKIP LOCKED
),
due AS (
    SELECT entity_id, true AS has_started FROM zone_components
    WHERE reset_every_ms IS NOT NULL AND due_ms BETWEEN 0 AND (SELECT now_ms FROM tick)
    ORDER BY due_ms LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED
),
rescheduled AS (
    UPDATE zone_components SET due_ms = game.next_due(due_ms, reset_every_ms, now_ms)
    FROM (TABLE starting UNION ALL TABLE due) AS chosen, tick
    WHERE zone_components.entity_id = chosen.entity_id
    RETURNING game.key_of(chosen.entity_id) AS zone, has_started, only_when_empty
)
SELECT 'zone_reset' AS kind, zone AS text
FROM rescheduled
WHERE CASE WHEN NOT has_started THEN false
           WHEN only_when_empty AND EXISTS (SELECT FROM game.zone_keys(zone) WHERE game.listeners(entity_id) <> '{}')
               THEN false
           ELSE game.try_reset(zone) END
