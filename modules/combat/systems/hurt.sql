-- Damage and healing are summed for each victim, so it dies only once. The attacker who hit hardest is the killer.
WITH totals AS (
    SELECT object AS victim,
           coalesce(sum(points) FILTER (WHERE kind = 'damage'), 0) AS harm,
           coalesce(sum(points) FILTER (WHERE kind = 'healing'), 0) AS cure,
           array_agg(actor) FILTER (WHERE kind = 'damage' AND actor <> object) AS attackers
    FROM (SELECT kind, actor, object, least(greatest(amount, 0), 2147483647)::integer AS points
          FROM batch
          WHERE kind = 'healing' OR object NOT IN (SELECT entity_id FROM game.awaiting_reconnection)
          ORDER BY object, amount DESC, actor) AS hardest_first
    GROUP BY object
),
changed AS (
    UPDATE health_components
    SET shield = greatest(shield - harm, 0),
        health = least(greatest(health - greatest(harm - shield, 0) + cure, 0), max_health),
        -- Changing due_ms rewrites the row's index entries, so it is left alone where nothing will come due.
        due_ms = CASE WHEN needs_tending OR (regeneration = 0 AND shield_regeneration = 0 AND harm < health) THEN due_ms
                      ELSE (SELECT now_ms + regeneration_ms FROM tick, game.combat_rules) END
    FROM totals WHERE entity_id = victim AND health > 0
    RETURNING victim, attackers, health, max_health, shield, max_shield
)
SELECT 'health_changed' AS kind, victim AS actor, NULL::bigint AS object, NULL::bigint AS target,
       CASE WHEN max_shield > 0 THEN 'shielded' END AS variant, NULL::bigint[] AS audience,
       health, max_health, shield, max_shield
FROM changed
WHERE health > 0
  AND victim IN (SELECT entity_id FROM player_components
                 WHERE entity_id = ANY (ARRAY(SELECT victim FROM changed))) IS true
UNION ALL
-- A door has no position, so the audience is its attacker's onlookers.
SELECT 'killed', attackers[1], victim, victim,
       CASE WHEN NOT game.is_creature(victim) THEN 'broken' WHEN attackers IS NULL THEN 'no_killer' END,
       game.onlookers(CASE WHEN game.place_of(victim) IS NULL THEN attackers[1] ELSE victim END),
       NULL, NULL, NULL, NULL
FROM changed WHERE health = 0
UNION ALL
SELECT 'provoked', attacker, victim, NULL, NULL, NULL, NULL, NULL, NULL, NULL
FROM (SELECT victim, unnest(attackers) AS attacker FROM changed WHERE health > 0) AS blows
-- The fighters are hashed once, which in a big round is cheaper than looking each one up.
WHERE victim NOT IN (SELECT entity_id FROM fighting_components)
   OR attacker NOT IN (SELECT entity_id FROM fighting_components)
