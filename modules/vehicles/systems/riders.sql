-- Says who is aboard a vehicle that is examined.
SELECT 'riders_seen' AS kind, actor, object, array_remove(game.aboard(object), actor) AS riders,
       CASE WHEN game.aboard(object) = '{}' THEN 'none' END AS variant
FROM batch JOIN driver_components ON entity_id = object
UNION ALL
SELECT 'ride_seen', actor, vehicle_id, NULL, NULL
FROM batch JOIN passenger_components ON entity_id = actor AND vehicle_id = object
