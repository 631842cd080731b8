-- All who are due strike at once, so two can kill each other. The usual blow calls no stored procedure.
WITH current_rules AS MATERIALIZED (
    SELECT rules FROM game.combat_rules AS rules
),
due AS (
    SELECT entity_id AS actor, has_moved FROM fighting_components
    WHERE due_ms <= (SELECT now_ms FROM tick)
    ORDER BY due_ms, entity_id LIMIT 4000 FOR NO KEY UPDATE SKIP LOCKED
),
fighters AS (
    UPDATE fighting_components
    SET has_moved = false, due_ms = game.next_due(due_ms, coalesce(
        (SELECT greatest(1, (rules).round_ms * (1 - game.modifier(actor, 'haste')))::bigint
         FROM game.active_effects WHERE bearer_id = actor LIMIT 1), (rules).round_ms), now_ms)
    FROM current_rules, tick, due WHERE entity_id = actor
    RETURNING actor, foe_id, due.has_moved
),
pairs AS MATERIALIZED (
    SELECT actor, foe_id, here.holder_id AS place, here.x, here.y,
           CASE WHEN has_moved AND NOT game.may_attack(actor, foe_id) THEN false
                WHEN (here.holder_id, here.x, here.y) = (there.holder_id, there.x, there.y) THEN true
                ELSE game.can_reach(actor, foe_id) END AS is_in_reach,
           (SELECT true FROM health_components WHERE entity_id = foe_id FOR NO KEY UPDATE SKIP LOCKED) AS is_hittable
    FROM fighters
    LEFT JOIN position_components AS here ON here.entity_id = actor
    LEFT JOIN position_components AS there ON there.entity_id = foe_id
),
-- Onlookers are found once for each spot.
spots AS (
    SELECT game.onlookers(min(actor)) AS audience, array_agg(actor) AS actors, array_agg(foe_id) AS foes
    FROM pairs WHERE is_in_reach AND is_hittable
    GROUP BY place, x, y
)
SELECT CASE outcome WHEN 'miss' THEN 'missed' ELSE 'damage' END AS kind, actor, foe AS object, foe AS target,
       amount, weapon AS text, outcome AS variant, nullif(audience, '{}') AS audience
FROM current_rules, tick, spots, unnest(actors, foes) AS blows (actor, foe), game.blow(actor, foe, rules, seed, number)
UNION ALL
-- A foe whose health another transaction holds is spared this blow, but the fight goes on.
SELECT 'parted', actor, foe_id, NULL, NULL, NULL, NULL, NULL
FROM pairs
WHERE NOT is_in_reach OR (is_hittable IS NULL AND (SELECT true FROM health_components WHERE entity_id = foe_id) IS NULL)
ORDER BY actor
