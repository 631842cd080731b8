-- The server issues this after the action that an answer made. If that was refused, the question is open again,
-- unless it has been asked anew. One with no prompt only stood for the first action of a creation step.
WITH outcomes AS (
    SELECT id, actor, step, batch.detail = 'refused' AS was_refused,
           batch.detail = 'refused' AND prompt <> '' AND NOT EXISTS (
               SELECT FROM game.questions AS anew
               WHERE anew.asked_id = actor AND anew.id > own.id
                 AND (anew.action, anew.object_id, anew.target_id, anew.detail)
                     IS NOT DISTINCT FROM (own.action, own.object_id, own.target_id, own.detail)) AS reopens
    FROM batch JOIN game.questions AS own ON id = batch.amount
),
reopened AS (
    UPDATE game.questions SET answered_in = NULL FROM outcomes WHERE questions.id = outcomes.id AND reopens
),
closed AS (
    DELETE FROM game.questions USING outcomes WHERE questions.id = outcomes.id AND NOT reopens
),
finished AS (
    INSERT INTO game.finished_steps
    SELECT actor, step FROM outcomes
    WHERE step IS NOT NULL AND NOT was_refused
      AND NOT EXISTS (SELECT FROM game.questions AS other
                      WHERE asked_id = actor AND other.step = outcomes.step AND other.id <> outcomes.id)
    ON CONFLICT DO NOTHING
)
SELECT 'log_in' AS kind, true AS issued, actor FROM outcomes WHERE step IS NOT NULL AND NOT was_refused
