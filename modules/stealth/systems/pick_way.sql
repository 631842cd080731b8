SELECT CASE WHEN door_id IS NULL THEN 'no_door' ELSE 'pick_lock' END AS kind, actor, door_id AS object,
       door_id IS NOT NULL AS issued
FROM batch LEFT JOIN game.way_meant(actor, text, NULL) ON true
