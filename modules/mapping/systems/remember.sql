-- A private copy of a room is remembered as its original, so a map outlasts the copy.
INSERT INTO game.seen_rooms
SELECT actor, original
FROM batch JOIN engine.player_places ON entity_id = actor, game.original_of(place_id)
WHERE (SELECT is_lit FROM room_components, game.company_in(entity_id) WHERE entity_id = place_id)
ON CONFLICT DO NOTHING
