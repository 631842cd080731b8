WITH bitten AS (
    DELETE FROM angler_components USING batch WHERE entity_id = object
    RETURNING entity_id AS actor, spot_id
)
SELECT 'fish_caught' AS kind, actor, game.make(catch, game.place_of(actor)) AS object, spot_id AS target,
       game.onlookers(actor) AS audience
FROM bitten JOIN fishing_spot_components ON entity_id = spot_id
WHERE game.can_reach(actor, spot_id)
