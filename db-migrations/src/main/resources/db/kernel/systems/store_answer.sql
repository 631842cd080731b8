SELECT engine.store_answer(actor, step, text) AS kind, actor
FROM batch, engine.steps_lacked_by(actor) AS step WHERE name = detail
