SELECT is_needed AS issued, CASE WHEN is_needed THEN 'kill' ELSE 'nothing_to_assist' END AS kind,
       actor, CASE WHEN is_needed THEN foe_id ELSE object END AS object
FROM batch
LEFT JOIN fighting_components ON entity_id = object,
coalesce(foe_id <> actor AND game.perceives(actor, foe_id), false) AS is_needed
