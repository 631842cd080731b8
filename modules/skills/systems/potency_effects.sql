-- The effects of a skill, a food or a drink, once for each who receives it.
WITH doses AS MATERIALIZED (
    SELECT conditions, effects, ROW(object, actor, object, target, game.place_of(actor), text)::game.scene AS scene
    FROM batch JOIN potency_components ON entity_id = object
)
SELECT event.* FROM doses, tick, game.run_steps('potency', conditions, effects, scene, number, now_ms, seed) AS event
