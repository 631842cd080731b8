-- Says who is aboard a vehicle that is examined.
SELECT 'riders_seen' AS kind, actor, object, array_remove(aboard, actor) AS riders,
       CASE WHEN aboard = '{}' THEN 'none' END AS variant
FROM batch JOIN driver_components ON entity_id = object, game.perceived(actor, game.aboard(object)) AS aboard
UNION ALL
SELECT 'ride_seen', actor, vehicle_id, NULL, NULL
FROM batch JOIN passenger_components ON entity_id = actor AND vehicle_id = object
