-- Whoever is inside a home that is locked to them is put out, however they came there. So are their companions.
WITH unwanted AS MATERIALIZED (
    SELECT person, room_id
    FROM tenancies, unnest(game.listeners(room_id) || ARRAY(
             SELECT entity_id FROM game.things_in(room_id)
             WHERE CASE WHEN game.home_visitor(entity_id) <> entity_id
                        THEN game.is_creature(entity_id) OR game.is_vehicle(entity_id) END)) AS person
    WHERE room_id = ANY (ARRAY(SELECT object FROM batch)) AND game.is_locked_out(person, room_id)
)
SELECT 'shown_out' AS kind, person AS actor, NULL::bigint AS object, NULL AS variant, NULL::bigint[] AS audience
FROM unwanted
UNION ALL
SELECT event.kind, event.actor, event.object, event.variant, event.audience
FROM unwanted, game.show_out_of_home(person, room_id) AS event
