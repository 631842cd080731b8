INSERT INTO game.seen_rooms
SELECT actor, place_id
FROM batch JOIN engine.player_places ON entity_id = actor
WHERE (SELECT is_lit FROM room_components, game.company_in(entity_id) WHERE entity_id = place_id)
ON CONFLICT DO NOTHING
