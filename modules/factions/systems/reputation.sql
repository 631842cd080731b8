SELECT 'reputation_seen' AS kind, actor, title, standing.name AS rank,
       game.reputation(actor, faction.entity_id) AS amount,
       CASE WHEN title IS NULL THEN 'none' WHEN standing.name IS NULL THEN 'unranked' END AS variant
FROM batch LEFT JOIN game.factions_known(actor) AS faction ON true
LEFT JOIN game.rank_with(actor, faction.entity_id) AS standing ON true
ORDER BY actor, faction.entity_id
