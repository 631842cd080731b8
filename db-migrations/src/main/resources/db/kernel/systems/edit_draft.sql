-- `amount` is the question, and `detail` is add, undo or clear.
WITH attempts AS (
    SELECT actor, question.id, batch.detail AS operation, maximum, edited,
           CASE WHEN question.id IS NULL THEN 'question.closed'
                WHEN batch.detail = 'add' AND length(array_to_string(edited, E'\n')) > maximum THEN 'question.full'
           END AS refusal
    FROM batch LEFT JOIN game.questions AS question ON question.id = batch.amount AND asked_id = actor,
    LATERAL (SELECT CASE batch.detail WHEN 'add' THEN draft || batch.text
                                      WHEN 'undo' THEN draft[:cardinality(draft) - 1]
                                      ELSE '{}' END) AS next (edited)
),
saved AS (
    UPDATE game.questions SET draft = edited FROM attempts WHERE questions.id = attempts.id AND refusal IS NULL
)
SELECT coalesce(refusal, 'question.edited') AS kind, actor, maximum,
       CASE WHEN refusal IS NULL THEN operation ELSE 'draft' END AS variant
FROM attempts
