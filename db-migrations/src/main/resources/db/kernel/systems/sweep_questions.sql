DELETE FROM game.questions AS question
WHERE asked_id = ANY (ARRAY(SELECT object FROM batch)) AND engine.has_lapsed(question)
