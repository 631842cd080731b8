-- Begins the resets that have fallen due, and carries on those that are under way. The first few zones share the slice,
-- and one that is not finished goes to the back of the queue, so a large reset holds up no other.
WITH starting AS (
    UPDATE zone_components SET due_ms = now_ms + reset_every_ms FROM batch, tick
    WHERE entity_id = batch.object AND reset_every_ms IS NOT NULL AND due_ms < 0
),
served AS MATERIALIZED (
    SELECT object, amount, (SELECT min(zone) FROM engine.resets WHERE stands_as = object) AS running,
           (SELECT game.key_of(entity_id) FROM zone_components
            WHERE entity_id = batch.object AND reset_every_ms IS NOT NULL AND due_ms BETWEEN 0 AND now_ms) AS due
    FROM batch, tick
),
chosen AS MATERIALIZED (
    SELECT * FROM served WHERE coalesce(running, due) IS NOT NULL LIMIT 4
),
rescheduled AS MATERIALIZED (
    UPDATE zone_components SET due_ms = game.next_due(due_ms, reset_every_ms, now_ms) FROM chosen, tick
    WHERE entity_id = chosen.object AND chosen.due IS NOT NULL
    RETURNING entity_id, only_when_empty
),
working AS MATERIALIZED (
    SELECT coalesce(running, due) AS zone, amount FROM chosen LEFT JOIN rescheduled ON entity_id = object
    WHERE running IS NOT NULL OR NOT (only_when_empty AND game.has_players(due))
)
SELECT outcome AS kind, asker AS actor, zone AS text
FROM working, tick, game.advance_reset(zone, '{}', amount / (SELECT count(*) FROM working), now_ms),
     unnest(coalesce(nullif(askers, '{}'), '{NULL}')) AS asker
WHERE outcome = 'zone_reset' OR (outcome IS NOT NULL AND asker IS NOT NULL)
