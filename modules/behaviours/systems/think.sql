WITH due AS (
    SELECT entity_id FROM mind_components
    WHERE entity_id = ANY (ARRAY(SELECT object FROM batch)) FOR NO KEY UPDATE SKIP LOCKED
),
-- Three quarters to five quarters of the period, so that creatures do not move in step.
rescheduled AS (
    UPDATE mind_components AS mind
    SET due_ms = now_ms + every_ms * (0.75 + game.dice(seed, number, mind.entity_id, 'think') / 2)
    FROM due, tick WHERE mind.entity_id = due.entity_id
)
SELECT 'thinking' AS kind, entity_id AS actor FROM due
WHERE NOT EXISTS (SELECT FROM player_components WHERE entity_id = due.entity_id)
ORDER BY entity_id
