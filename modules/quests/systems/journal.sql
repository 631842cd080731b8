SELECT 'journal_seen' AS kind, CASE WHEN tasks IS NULL AND finished IS NULL THEN 'empty' END AS variant,
       actor, tasks, finished
FROM batch, LATERAL (
    SELECT array_agg(title || ': ' || game.task_line(due, coalesce(game.standing_tally(due, actor), tally))
                     ORDER BY title) FILTER (WHERE NOT is_finished) AS tasks,
           array_agg(title ORDER BY title) FILTER (WHERE is_finished) AS finished
    FROM quest_progress AS progress
    JOIN quest_components ON entity_id = progress.quest_id
    LEFT JOIN engine.quest_steps AS due ON due.quest_id = progress.quest_id AND number = step
    WHERE journal_id = actor) AS entries
