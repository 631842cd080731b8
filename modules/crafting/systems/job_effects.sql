WITH finished AS MATERIALIZED (
    SELECT component, effects, ROW(target, actor, object, target, game.place_of(actor), NULL)::game.scene AS scene
    FROM batch, LATERAL (SELECT * FROM game.job_terms WHERE job = target AND verb = text OFFSET 0) AS terms
)
SELECT event.* FROM finished, tick, game.run_steps(component, '[]', effects, scene, number, now_ms, seed) AS event
