-- The batch holds triggers, each of which may be waiting many times over. Its amount is how many waits may end now.
WITH due AS (
    DELETE FROM engine.delayed_effects
    WHERE id = ANY (ARRAY(
        SELECT id FROM engine.delayed_effects
        WHERE trigger_id = ANY (ARRAY(SELECT object FROM batch)) AND due_ms <= (SELECT now_ms FROM tick)
        ORDER BY due_ms, id LIMIT (SELECT max(amount) FROM batch) FOR UPDATE SKIP LOCKED))
    RETURNING *
),
in_order AS MATERIALIZED (
    SELECT * FROM due ORDER BY due_ms, id
)
SELECT event.*, game.quoted_in(event) AS spoken_by
FROM in_order, tick,
     unnest(game.apply_effects(effects, ROW(trigger_id, actor, object, target, place, text), now_ms, built_by, true))
         AS event
