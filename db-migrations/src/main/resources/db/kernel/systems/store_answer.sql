SELECT engine.store_answer(actor, step, text) AS kind, actor
FROM batch JOIN engine.steps_in_play AS step ON name = detail
