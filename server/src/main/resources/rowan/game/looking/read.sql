SELECT CASE WHEN readable.text <> '' THEN 'was_read' ELSE 'nothing_written' END AS kind,
       actor, object, readable.text AS writing, game.onlookers(actor) AS audience
FROM batch LEFT JOIN readable_components AS readable ON entity_id = object
