-- An attack or damage starts a fight for both sides. Anyone who is already fighting keeps their foe.
WITH attacks AS MATERIALIZED (
    SELECT kind, actor, object, is_in_reach
    FROM (SELECT DISTINCT kind, actor, object FROM batch) AS each_once, game.attack_on(actor, object)
    WHERE CASE WHEN refusal IS NULL THEN game.is_creature(actor) END
),
-- The rules on places and players hold both ways, so a victim can hit back if its attacker can be fought at all.
sides AS MATERIALIZED (
    SELECT fighter, foe
    FROM attacks, LATERAL (VALUES (actor, object), (object, actor)) AS both_ways (fighter, foe)
    WHERE is_in_reach
      AND CASE WHEN (SELECT true FROM fighting_components WHERE entity_id = fighter)
                    AND (SELECT true FROM resting_components WHERE entity_id = fighter) IS NULL THEN false
               ELSE fighter = actor OR (game.is_creature(object) AND game.is_fightable(actor)) END
),
engaged AS (
    INSERT INTO fighting_components (entity_id, foe_id, due_ms)
    SELECT DISTINCT ON (fighter) fighter, foe, now_ms FROM sides, tick ORDER BY fighter, foe
    ON CONFLICT DO NOTHING
    RETURNING entity_id, foe_id
),
stopped_resting AS (
    DELETE FROM resting_components WHERE entity_id = ANY (ARRAY(SELECT fighter FROM sides))
),
-- A creature that is hurt from out of reach takes a step towards its attacker, and then tries to attack.
pursuits AS (
    SELECT DISTINCT ON (object) object AS pursuer, actor AS attacker, way
    FROM attacks, game.way_to_pursue(object, actor) AS way
    WHERE NOT is_in_reach AND way IS NOT NULL
    ORDER BY object, actor
)
SELECT false AS issued, 'attacked' AS kind, actor, object, NULL AS text, 'by_harm' AS variant
FROM attacks
WHERE kind = 'provoked'
  AND EXISTS (SELECT FROM engaged WHERE (entity_id, foe_id) IN ((actor, object), (object, actor)))
UNION ALL
SELECT true, 'go', pursuer, NULL, way, NULL FROM pursuits
UNION ALL
SELECT true, 'kill', pursuer, attacker, NULL, NULL FROM pursuits
