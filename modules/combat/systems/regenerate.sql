-- Health that plain SQL or a trigger has set to 0 is a death like any other.
WITH due AS MATERIALIZED (
    SELECT entity_id AS wounded, health AS health_before, shield AS shield_before FROM health_components
    WHERE entity_id = ANY (ARRAY(SELECT object FROM batch))
    ORDER BY due_ms, entity_id FOR NO KEY UPDATE SKIP LOCKED
),
healed AS (
    UPDATE health_components
    SET health = least(max_health, health + regeneration::bigint * coalesce(
            (SELECT 0 FROM fighting_components WHERE entity_id = wounded),
            (SELECT rest_multiplier FROM resting_components WHERE entity_id = wounded), 1)),
        shield = least(max_shield, shield + shield_regeneration::bigint),
        due_ms = game.next_due(due_ms, regeneration_ms, now_ms)
    FROM (SELECT rest_multiplier, regeneration_ms, now_ms FROM game.combat_rules, tick) AS rules, due
    WHERE entity_id = wounded AND health > 0
    RETURNING wounded, health_before < health AND health = max_health AS has_recovered,
              (health, shield) <> (health_before, shield_before) AS has_changed
),
players AS (
    SELECT * FROM healed WHERE has_changed AND (SELECT true FROM player_components WHERE entity_id = wounded)
)
SELECT 'recovered' AS kind, wounded AS actor, NULL::bigint AS object, NULL::bigint AS target, NULL AS variant,
       NULL::bigint[] AS audience
FROM players WHERE has_recovered
UNION ALL
SELECT 'vitals_changed', wounded, NULL, NULL, NULL, NULL FROM players
UNION ALL
SELECT 'killed', NULL, wounded, wounded, CASE WHEN game.is_creature(wounded) THEN 'no_killer' ELSE 'broken' END,
       game.onlookers(wounded)
FROM due WHERE health_before = 0
