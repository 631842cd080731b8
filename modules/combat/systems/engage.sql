-- A creature that is attacked or harmed fights back, and harming someone starts a fight. Those in one keep their foe.
WITH quarrels AS MATERIALIZED (
    SELECT kind, actor, object, game.can_reach(actor, object) AS is_in_reach
    FROM (SELECT DISTINCT kind, actor, object FROM batch) AS each_once
    WHERE game.may_attack(actor, object) AND game.is_creature(actor)
),
sides AS (
    SELECT actor AS fighter, object AS foe FROM quarrels WHERE is_in_reach
    UNION
    SELECT object, actor FROM quarrels WHERE is_in_reach AND game.is_creature(object) AND game.may_attack(object, actor)
),
engaged AS (
    INSERT INTO fighting_components (entity_id, foe_id, due_ms)
    SELECT DISTINCT ON (fighter) fighter, foe, now_ms FROM sides, tick ORDER BY fighter, foe
    ON CONFLICT DO NOTHING
    RETURNING entity_id, foe_id
),
roused AS (
    DELETE FROM resting_components USING sides WHERE entity_id = fighter
),
-- One that is hurt from afar takes a step towards its attacker, and attacks if that is enough.
pursuits AS (
    SELECT DISTINCT ON (object) object AS pursuer, actor AS quarry, way
    FROM quarrels, game.way_towards(object, actor) AS way
    WHERE NOT is_in_reach AND way IS NOT NULL AND game.is_creature(object) AND game.opponent(object) IS NULL
      AND NOT EXISTS (SELECT FROM player_components WHERE entity_id = object)
    ORDER BY object, actor
)
SELECT false AS issued, 'attacked' AS kind, actor, object, NULL AS text, 'by_harm' AS variant
FROM quarrels
WHERE kind = 'provoked'
  AND EXISTS (SELECT FROM engaged WHERE (entity_id, foe_id) IN ((actor, object), (object, actor)))
UNION ALL
SELECT true, 'go', pursuer, NULL, way, NULL FROM pursuits
UNION ALL
SELECT true, 'kill', pursuer, quarry, NULL, NULL FROM pursuits
