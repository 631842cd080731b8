-- An attack or damage starts a fight for both sides. Anyone who is already fighting keeps their foe.
WITH attacks AS MATERIALIZED (
    SELECT kind, actor, object, game.can_reach(actor, object) AS is_in_reach
    FROM (SELECT DISTINCT kind, actor, object FROM batch) AS each_once
    WHERE game.may_attack(actor, object) AND game.is_creature(actor)
),
sides AS (
    SELECT actor AS fighter, object AS foe FROM attacks WHERE is_in_reach
    UNION
    SELECT object, actor FROM attacks WHERE is_in_reach AND game.is_creature(object) AND game.may_attack(object, actor)
),
engaged AS (
    INSERT INTO fighting_components (entity_id, foe_id, due_ms)
    SELECT DISTINCT ON (fighter) fighter, foe, now_ms FROM sides, tick ORDER BY fighter, foe
    ON CONFLICT DO NOTHING
    RETURNING entity_id, foe_id
),
stopped_resting AS (
    DELETE FROM resting_components USING sides WHERE entity_id = fighter
),
-- A creature that is hurt from out of reach takes a step towards its attacker, and then tries to attack.
pursuits AS (
    SELECT DISTINCT ON (object) object AS pursuer, actor AS attacker, way
    FROM attacks, game.way_towards(object, actor) AS way
    WHERE NOT is_in_reach AND way IS NOT NULL AND game.is_creature(object) AND game.opponent(object) IS NULL
      AND NOT EXISTS (SELECT FROM player_components WHERE entity_id = object)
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
