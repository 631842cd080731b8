DELETE FROM game.questions
WHERE id = ANY (ARRAY(SELECT id FROM game.questions WHERE asked_id = ANY (ARRAY(SELECT object FROM batch))
                      UNION ALL SELECT id FROM game.questions WHERE object_id = ANY (ARRAY(SELECT object FROM batch))))
  AND action = 'dialogue_reply'
