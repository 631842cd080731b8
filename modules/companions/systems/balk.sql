-- A refusal is worded for its actor, so an owner who is there is told only that the order has failed.
SELECT DISTINCT 'companion_balked' AS kind, owner_id AS actor, entity_id AS object
FROM batch JOIN serving_components ON entity_id = actor
WHERE game.place_of(entity_id) = game.place_of(owner_id)
