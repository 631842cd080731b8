WITH due AS (
    DELETE FROM engine.delayed_effects
    WHERE id = ANY (ARRAY(SELECT id FROM engine.delayed_effects WHERE due_ms <= (SELECT now_ms FROM tick)
                          ORDER BY due_ms LIMIT 200 FOR UPDATE SKIP LOCKED))
    RETURNING *
),
in_order AS MATERIALIZED (
    SELECT * FROM due ORDER BY due_ms, id
)
SELECT event.*, game.quoted_in(event) AS spoken_by
FROM in_order, tick,
     unnest(game.apply_effects(effects, ROW(trigger_id, actor, object, target, place, text), now_ms, built_by, true))
         AS event
