WITH rewards AS MATERIALIZED (
    SELECT effects, ROW(object, actor, object, actor, game.place_of(actor), title)::game.scene AS scene
    FROM batch JOIN quest_components ON entity_id = object
    WHERE effects <> '[]'
)
SELECT event.* FROM rewards, tick, game.run_steps('quest', '[]', effects, scene, number, now_ms, seed) AS event
