-- Tells a session all its open questions whenever one changes. A row with no id means that it has none.
SELECT 'question.open' AS kind, actor, id, type, prompt AS template, object_id AS object, target_id AS target,
       question.text, question.amount, labels, minimum, maximum, draft, has_asker, step IS NOT NULL AS is_required
FROM batch LEFT JOIN game.questions AS question ON asked_id = actor AND answered_in IS NULL AND NOT is_deferred
ORDER BY id
