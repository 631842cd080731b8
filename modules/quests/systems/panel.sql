SELECT 'data' AS kind, ARRAY[actor] AS audience, 'Rowan.Quests' AS detail, to_json(ARRAY(
           SELECT json_build_object(
                      'title', title,
                      'step', CASE WHEN is_finished THEN '' ELSE task END,
                      'progress', CASE WHEN is_finished OR times = 1 THEN ''
                                       ELSE coalesce(game.standing_tally(due, actor), tally) || '/' || times END,
                      'done', is_finished)
           FROM quest_progress AS progress
           JOIN quest_components ON entity_id = progress.quest_id
           LEFT JOIN engine.quest_steps AS due ON due.quest_id = progress.quest_id AND number = step
           WHERE journal_id = actor
           ORDER BY is_finished, title LIMIT 100))::text AS text
FROM batch
