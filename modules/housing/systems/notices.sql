SELECT 'rent_overdue' AS kind, actor, rent AS amount, game.rent_span(due_ms - now_ms) AS grace, NULL::integer AS count
FROM batch JOIN tenancies ON character_id = actor JOIN home_components ON entity_id = room_id, tick
WHERE due_ms > paid_until_ms
UNION ALL
SELECT 'home_things_wait', actor, NULL, NULL, count
FROM batch JOIN home_stores ON character_id = actor, cardinality(game.unclaimed_things(actor)) AS count WHERE count > 0
