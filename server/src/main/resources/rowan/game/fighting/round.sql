-- All who are due strike at once, so two can kill each other. The usual blow calls no stored procedure.
WITH due AS (
    SELECT ctid AS locked_row, has_moved,
           (SELECT 1 - game.modifier(entity_id, 'haste')::double precision
            FROM game.active_effects WHERE bearer_id = entity_id LIMIT 1) AS pace
    FROM fighting_components
    WHERE due_ms <= (SELECT now_ms FROM tick)
    ORDER BY due_ms, entity_id LIMIT 4000 FOR NO KEY UPDATE SKIP LOCKED
),
fighters AS (
    UPDATE fighting_components
    SET has_moved = false,
        due_ms = game.next_due(due_ms, round_ms, now_ms)
    FROM tick,
         (SELECT locked_row, has_moved,
                 greatest(1, (SELECT round_ms FROM game.combat_rules) * coalesce(pace, 1))::bigint AS round_ms
          FROM due OFFSET 0) AS due
    WHERE ctid = locked_row
    RETURNING entity_id AS actor, foe_id, due.has_moved
),
pairs AS MATERIALIZED (
    SELECT actor, foe_id, here.holder_id AS place, here.x, here.y,
           CASE WHEN has_moved AND NOT game.may_attack(actor, foe_id) THEN false
                WHEN (here.holder_id, here.x, here.y) = (there.holder_id, there.x, there.y) THEN true
                ELSE game.can_reach(actor, foe_id) END AS is_in_reach,
           (SELECT true FROM health_components WHERE entity_id = foe_id FOR NO KEY UPDATE SKIP LOCKED) AS is_hittable,
           here.holder_id IN (SELECT place_id FROM engine.player_places WHERE place_id IS NOT NULL) AS is_watched
    FROM fighters
    LEFT JOIN position_components AS here ON here.entity_id = actor
    LEFT JOIN position_components AS there ON there.entity_id = foe_id
),
-- Onlookers are found once for each spot, and only in places that have a player. Sorted, the groups fit in memory.
spots AS (
    SELECT game.onlookers(min(actor)) AS audience, array_agg(actor) AS actors, array_agg(foe_id) AS foes
    FROM (SELECT * FROM pairs WHERE is_in_reach AND is_hittable AND is_watched ORDER BY place, x, y) AS watched
    GROUP BY place, x, y
),
blows AS (
    SELECT actor, foe, audience FROM spots, unnest(actors, foes) AS seen (actor, foe)
    UNION ALL
    SELECT actor, foe_id, NULL FROM pairs WHERE is_in_reach AND is_hittable AND is_watched IS NOT true
)
SELECT CASE outcome WHEN 'miss' THEN 'missed' ELSE 'damage' END AS kind, actor, foe AS object, foe AS target,
       amount, weapon AS text, outcome AS variant, audience
FROM tick, blows, game.blow(actor, foe, seed, number)
WHERE outcome <> 'miss' OR audience IS NOT NULL
UNION ALL
-- A foe whose health another transaction holds is spared this blow, but the fight goes on.
SELECT 'parted', actor, foe_id, NULL, NULL, NULL, NULL, NULL
FROM pairs
WHERE NOT is_in_reach OR (is_hittable IS NULL AND (SELECT true FROM health_components WHERE entity_id = foe_id) IS NULL)
ORDER BY actor
