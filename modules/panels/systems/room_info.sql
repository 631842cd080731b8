SELECT 'data' AS kind, 'Room.Info' AS detail, game.room_info(object, detail IS NULL)::text AS text FROM batch
