-- A new spawner fills at once, and any other makes one for each delay that has passed. At most twenty are made in a
-- tick; those that are left are still due in the next. A big new world takes minutes to fill, so the zones that have
-- a player or the start room go first.
WITH due AS MATERIALIZED (
    SELECT spawners AS spawner, entity_id, due_ms, delay_ms,
           greatest(population - (SELECT count(*) FROM spawned_components WHERE spawner_id = spawners.entity_id), 0)
               AS vacancies
    FROM spawner_components AS spawners
    WHERE due_ms <= (SELECT now_ms FROM tick)
    ORDER BY split_part(place, '/', 1) IN (
                 SELECT split_part(key, '/', 1) FROM engine.keys
                 WHERE entity_id = ANY (game.start_room() || ARRAY(SELECT DISTINCT place_id FROM engine.player_places
                                                                   WHERE place_id IS NOT NULL))
             ) DESC, due_ms, entity_id
    LIMIT 20 FOR NO KEY UPDATE SKIP LOCKED
),
made AS MATERIALIZED (
    SELECT entity_id, game.add_contents(game.spawn_member(spawner, seed, number, ordinal), entity_id) AS member
    FROM (SELECT due.*, ordinal
          FROM due, tick,
               generate_series(1, least(vacancies, CASE due_ms WHEN -2 THEN 20 WHEN -1 THEN 0
                                                               ELSE 1 + (now_ms - due_ms) / delay_ms END)) AS ordinal
          LIMIT 20) AS wanted, tick
),
rescheduled AS (
    UPDATE spawner_components
    SET due_ms = CASE WHEN failures > 0 THEN now_ms + greatest(due.delay_ms, 60000)
                      WHEN successes >= vacancies THEN NULL
                      WHEN due.due_ms = -2 THEN -2
                      WHEN due.due_ms = -1 THEN now_ms + due.delay_ms
                      ELSE due.due_ms + successes * due.delay_ms END
    FROM due, tick,
         LATERAL (SELECT count(member) AS successes, count(*) - count(member) AS failures
                  FROM made WHERE made.entity_id = due.entity_id) AS outcome
    WHERE spawner_components.entity_id = due.entity_id
)
SELECT 'spawned' AS kind, member AS object, game.onlookers_of_new(member) AS audience
FROM made WHERE member IS NOT NULL
