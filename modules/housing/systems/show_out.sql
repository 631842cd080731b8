-- Whoever is inside a home that is locked to them is put out, however they came there.
-- So is what is reserved for them, such as a companion or a corpse.
WITH unwanted AS MATERIALIZED (
    SELECT person, room_id
    FROM tenancies, unnest(game.listeners(room_id) || ARRAY(
             SELECT entity_id FROM game.things_in(room_id) WHERE game.home_visitor(entity_id) <> entity_id)) AS person
    WHERE room_id = ANY (ARRAY(SELECT object FROM batch)) AND game.is_locked_out(person, room_id)
)
SELECT 'shown_out' AS kind, person AS actor, NULL::bigint AS object, NULL AS variant, NULL::bigint[] AS audience
FROM unwanted
UNION ALL
SELECT event.kind, event.actor, event.object, event.variant, event.audience
FROM unwanted, game.show_out_of_home(person, room_id) AS event
