-- Describes each place once, for all who are looking at it.
WITH places AS (
    SELECT holder_id AS place, array_agg(DISTINCT actor) AS audience
    FROM batch LEFT JOIN position_components ON entity_id = actor
    GROUP BY holder_id
)
SELECT CASE WHEN place IS NULL THEN 'nowhere_seen' ELSE 'room_seen' END AS kind, audience,
       coalesce(room.title, (SELECT name FROM name_components WHERE entity_id = place)) AS title,
       room.description, contents.*, exits, CASE WHEN exits = '{}' THEN 'none' END AS no_exits
FROM places
LEFT JOIN room_components AS room ON room.entity_id = place,
game.exits(place) AS exits,
LATERAL (
    SELECT array_agg(entity_id) FILTER (WHERE player.entity_id IS NULL) AS things,
           array_agg(entity_id) FILTER (WHERE player.entity_id IS NOT NULL AND leaves_at_ms IS NULL) AS people,
           array_agg(entity_id) FILTER (WHERE leaves_at_ms IS NOT NULL) AS sleepers
    FROM (SELECT entity_id FROM position_components WHERE holder_id = place ORDER BY entity_id) AS here
    LEFT JOIN player_components AS player USING (entity_id)
    LEFT JOIN online_components USING (entity_id)
) AS contents
