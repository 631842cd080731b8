DELETE FROM game.questions AS question
WHERE (asked_id = ANY (ARRAY(SELECT actor FROM batch)) OR object_id = ANY (ARRAY(SELECT actor FROM batch)))
  AND answered_in IS NULL AND engine.has_lapsed(question)
