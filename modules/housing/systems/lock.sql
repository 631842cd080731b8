-- Following, fleeing and steering all issue `go`, so they are stopped here too. A vehicle that was left in a home could
-- not be taken out again by one who is not trusted.
WITH approaches AS MATERIALIZED (
    SELECT actor, room_id AS room, character_id AS tenant, game.vehicle_of(actor) AS vehicle
    FROM batch, LATERAL (SELECT destination_id FROM game.way_meant(actor, text, object) OFFSET 0) AS way
    JOIN tenancies ON room_id = destination_id
)
SELECT CASE WHEN game.is_locked_out(actor, room) OR has_stowaway THEN 'home_is_locked' ELSE 'home_takes_no_vehicle' END
           AS kind,
       actor, CASE WHEN has_stowaway AND NOT game.is_locked_out(actor, room) THEN 'passenger' END AS variant
FROM approaches,
LATERAL (SELECT EXISTS (SELECT FROM unnest(game.aboard(coalesce(vehicle, actor))) AS rider
                        WHERE game.is_locked_out(rider, room)) AS has_stowaway) AS party
WHERE game.is_locked_out(actor, room) OR has_stowaway OR (vehicle IS NOT NULL AND NOT game.is_trusted_by(actor, tenant))
