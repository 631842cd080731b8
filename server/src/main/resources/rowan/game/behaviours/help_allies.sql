SELECT DISTINCT ON (helper.entity_id) true AS issued, 'kill' AS kind, helper.entity_id AS actor, actor AS object
FROM batch
JOIN ally_components AS victim ON victim.entity_id = object
JOIN position_components AS nearby ON holder_id = game.place_of(object)
JOIN ally_components AS helper ON helper.entity_id = nearby.entity_id AND helper.side = victim.side
WHERE helper.entity_id NOT IN (actor, object)
  AND NOT EXISTS (SELECT FROM fighting_components WHERE entity_id = helper.entity_id)
  AND NOT EXISTS (SELECT FROM player_components WHERE entity_id = helper.entity_id)
  AND game.can_reach(helper.entity_id, actor)
ORDER BY helper.entity_id, batch.actor
