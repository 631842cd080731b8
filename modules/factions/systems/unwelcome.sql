-- Says so if the shop that is named will not deal with the customer, or if one here will not and no other will.
SELECT DISTINCT ON (actor) 'shop_unwelcoming' AS kind, actor, shop.entity_id AS target
FROM batch, game.place_of(actor) AS place,
LATERAL (SELECT entity_id FROM shop_components
         WHERE entity_id = ANY (ARRAY(SELECT here.entity_id FROM game.things_in(place) AS here)) OFFSET 0) AS shop
WHERE game.faction_refuses_trade(shop.entity_id, actor) IS NOT NULL AND game.can_reach(actor, shop.entity_id)
  AND game.perceives(actor, shop.entity_id) AND coalesce(shop.entity_id = target, game.shops_near(actor) = '{}')
ORDER BY actor, shop.entity_id
