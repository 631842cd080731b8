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
           ORDER BY is_finished, title LIMIT 100))::text AS text,
       CASE WHEN 'fetch' = ANY (deeds) THEN ARRAY(SELECT entity_id FROM game.with_contents(ARRAY[actor])) END
           AS watched_things,
       CASE WHEN 'visit' = ANY (deeds) THEN ARRAY(SELECT entity_id FROM game.chain(actor)) END AS watched_places
FROM batch,
LATERAL (SELECT array_agg(deed) AS deeds
         FROM quest_progress AS progress
         JOIN engine.quest_steps AS due ON due.quest_id = progress.quest_id AND number = step
         WHERE journal_id = actor AND NOT is_finished AND times > 1) AS counted
WHERE EXISTS (SELECT FROM quest_components)
