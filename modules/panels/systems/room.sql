SELECT 'data' AS kind, 'Room.Info' AS detail, game.room_info(object, is_lit)::text AS text, sources AS watched_lights
FROM batch, game.light_in(object)
