-- Walks out if there is a way, so that guards and triggers have their say. Only one who is shut in is moved.
WITH leavers AS MATERIALIZED (
    SELECT actor, entity_id AS room,
           (SELECT min(way) FROM unnest(game.ways_out(actor)) AS way
            WHERE NOT game.is_locked_out(actor, (SELECT destination_id FROM game.way_meant(actor, way, NULL)))) AS way
    FROM batch LEFT JOIN home_components ON entity_id = game.room_of(actor)
)
SELECT CASE WHEN room IS NULL THEN 'not_in_a_home' ELSE 'go' END AS kind, actor, NULL::bigint AS object, way AS text,
       NULL AS variant, NULL::bigint[] AS audience, room IS NOT NULL AS issued
FROM leavers WHERE room IS NULL OR way IS NOT NULL
UNION ALL
SELECT event.kind, event.actor, event.object, event.text, event.variant, event.audience, false
FROM (SELECT * FROM leavers WHERE room IS NOT NULL AND way IS NULL OFFSET 0) AS shut_in,
     game.show_out_of_home(shut_in.actor, room) AS event
