-- Only zones with a player are looked at. The others sleep, and their minds are overdue when someone comes.
WITH awake AS (
    SELECT DISTINCT game.zone_around(place) AS zone
    FROM (SELECT DISTINCT (SELECT holder_id FROM position_components WHERE entity_id = players.entity_id) AS place
          FROM (SELECT entity_id FROM online_components UNION ALL SELECT entity_id FROM possessed_components) AS players
         ) AS places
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
