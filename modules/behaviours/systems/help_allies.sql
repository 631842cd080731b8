WITH attacks AS MATERIALIZED (
    SELECT actor, object, side, game.place_of(object) AS place
    FROM (SELECT actor, object, (SELECT side FROM ally_components WHERE entity_id = object) FROM batch) AS victims
    WHERE side IS NOT NULL
)
SELECT DISTINCT ON (helper) true AS issued, 'kill' AS kind, helper AS actor, actor AS object
FROM attacks,
LATERAL (SELECT entity_id AS helper FROM ally_components
         WHERE entity_id = ANY (ARRAY(SELECT entity_id FROM position_components WHERE holder_id = place))
           AND side = attacks.side
         OFFSET 0) AS allies
WHERE helper NOT IN (actor, object)
  AND NOT EXISTS (SELECT FROM fighting_components WHERE entity_id = helper)
  AND NOT EXISTS (SELECT FROM player_components WHERE entity_id = helper)
  AND game.can_reach(helper, actor) AND game.perceives(helper, actor)
ORDER BY helper, attacks.actor
