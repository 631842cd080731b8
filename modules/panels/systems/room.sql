-- Finds each viewer's room, which panels/room_info describes.
SELECT 'panels.room_info' AS kind, true AS inlined, ARRAY[actor] AS audience, holder_id AS object,
       CASE WHEN NOT is_lit THEN 'dark' END AS detail, sources AS watched_lights
FROM batch LEFT JOIN position_components ON entity_id = actor, game.light_in(holder_id)
