-- A player whom a rule is moving into a private zone waits for their copy. So does one who appears in the original, as
-- when it has the start room, unless they are staff.
WITH arrivals AS MATERIALIZED (
    SELECT actor, place
    FROM batch,
         LATERAL (SELECT CASE kind WHEN 'instances.moving' THEN object ELSE game.place_of(actor) END) AS at (place)
    WHERE game.private_zone_of(game.room_of(place)) IS NOT NULL
      AND EXISTS (SELECT FROM player_components WHERE entity_id = actor)
      AND (kind = 'instances.moving' OR (SELECT role = 'player' FROM accounts WHERE character_id = actor))
)
SELECT answer AS kind, actor FROM arrivals, game.await_zone_copy(actor, place, NULL) AS answer
WHERE answer <> 'zone_copy_awaited'
