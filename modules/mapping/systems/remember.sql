WITH remembered AS (
    INSERT INTO game.seen_rooms
    SELECT entity_id, place_id
    FROM batch JOIN engine.player_places ON entity_id = actor
    WHERE CASE WHEN EXISTS (SELECT FROM game.seen_rooms WHERE viewer_id = actor AND room_id = place_id) THEN false
               ELSE (SELECT is_lit FROM room_components, game.company_in(entity_id) WHERE entity_id = place_id) END
    ON CONFLICT DO NOTHING
)
SELECT NULL AS kind WHERE false
