WITH remembered AS (
    INSERT INTO game.seen_rooms
    SELECT entity_id, place_id
    FROM batch JOIN engine.player_places ON entity_id = actor
    WHERE CASE WHEN EXISTS (SELECT FROM game.seen_rooms WHERE viewer_id = actor AND room_id = place_id) THEN false
               ELSE game.is_lit(place_id) AND EXISTS (SELECT FROM room_components WHERE entity_id = place_id) END
    ON CONFLICT DO NOTHING
)
SELECT NULL AS kind WHERE false
