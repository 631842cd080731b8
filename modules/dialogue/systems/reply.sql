SELECT event.*, event.kind = 'dialogue_offer' AS issued
FROM batch, tick, game.take_choice(text, target, actor, object, detail::bigint, number, now_ms, seed) AS event
