-- Only zones with a player are looked at. The others sleep, and their minds are overdue when someone comes.
WITH awake AS (
    SELECT DISTINCT coalesce((SELECT game.zone_of(key) FROM engine.keys JOIN room_components USING (entity_id)
                              WHERE entity_id = place_id), game.zone_around(place_id)) AS zone
    FROM (SELECT DISTINCT place_id FROM engine.player_places WHERE place_id IS NOT NULL) AS places
),
due AS (
    SELECT entity_id
    FROM awake,
    LATERAL (SELECT entity_id FROM mind_components
             WHERE zone = awake.zone AND due_ms <= (SELECT now_ms FROM tick)
             ORDER BY due_ms, entity_id LIMIT 200 FOR NO KEY UPDATE SKIP LOCKED) AS minds
    LIMIT 1000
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
