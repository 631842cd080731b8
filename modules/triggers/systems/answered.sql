-- The question is deleted here, so that a refusal among the effects cannot open it again and let the others run twice.
WITH closed AS (
    DELETE FROM game.questions USING batch WHERE asked_id = actor AND action = kind AND answered_in IS NOT NULL
)
SELECT event.*, game.quoted_in(event) AS spoken_by
FROM batch, tick, unnest(game.resume_trigger(detail::jsonb, actor, object, target, text, number, now_ms, seed)) AS event
