-- Starts players in the first room that the transcript has made, as an empty world would, unless it has chosen one.
-- The parameter is the newest room from before the transcript, or NULL.
SELECT world.start(key)
FROM (SELECT key
      FROM room_components JOIN engine.keys USING (entity_id)
      WHERE entity_id > ?::bigint
      ORDER BY entity_id
      LIMIT 1) AS first_room
WHERE NOT EXISTS (SELECT FROM engine.start_rooms WHERE source = engine.source())
