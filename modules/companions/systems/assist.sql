-- A companion that is not busy joins its owner's fight, whoever began it.
SELECT DISTINCT ON (entity_id) true AS issued, 'kill' AS kind, entity_id AS actor, foe AS object
FROM batch, LATERAL (VALUES (actor, object), (object, actor)) AS sides (owner, foe)
JOIN serving_components AS serving ON owner_id = owner JOIN companion_components USING (entity_id)
WHERE fights AND (SELECT true FROM fighting_components WHERE entity_id = serving.entity_id) IS NULL
  AND game.companion_owner(foe, NULL) IS DISTINCT FROM owner
  AND game.can_reach(entity_id, foe) AND game.may_attack(entity_id, foe) AND game.perceives(entity_id, foe)
ORDER BY entity_id, foe
