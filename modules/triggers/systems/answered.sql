SELECT event.*, game.quoted_in(event) AS spoken_by
FROM batch, tick, unnest(game.resume_trigger(detail::jsonb, actor, object, target, text, number, now_ms, seed)) AS event
