-- Finds the blows of a round. All are struck at once, so two fighters can kill each other. For speed, the common case
-- calls no PL/pgSQL. Fighters who are due but did not fit in the batch lose is_in_step, and so stay due.
WITH timing AS MATERIALIZED (
    SELECT (SELECT round_ms FROM game.combat_rules), now_ms FROM tick
),
due AS MATERIALIZED (
    SELECT entity_id AS actor, foe_id, has_moved, is_in_step, strikes_ms, has_turn,
           coalesce((SELECT 1 - game.modifier(entity_id, 'haste')::double precision
                     FROM game.active_effects WHERE bearer_id = entity_id AND has_turn LIMIT 1), 1) AS pace
    FROM (SELECT fighters.*, entity_id IN (SELECT object FROM batch) AS has_turn
          FROM timing, game.fighters_due(now_ms) AS fighters OFFSET 0) AS turns
),
recorded AS (
    UPDATE engine.last_round SET struck_ms = now_ms FROM timing WHERE EXISTS (SELECT FROM due)
),
-- A fighter who is_in_step needs no update: see game.fighters_due. The others are new, hasted, moved or waiting.
rescheduled AS (
    UPDATE fighting_components AS fighter
    SET is_in_step = has_turn AND pace = 1,
        has_moved = fighter.has_moved AND NOT has_turn,
        due_ms = CASE WHEN has_turn THEN game.next_due(strikes_ms, greatest(1, round_ms * pace)::bigint, now_ms)
                      ELSE strikes_ms END
    FROM timing, due
    WHERE CASE WHEN has_turn THEN NOT due.is_in_step OR due.has_moved OR pace <> 1 ELSE due.is_in_step END
      AND entity_id = (SELECT entity_id FROM fighting_components WHERE entity_id = actor FOR NO KEY UPDATE SKIP LOCKED)
    RETURNING actor, fighter.foe_id, due.has_moved, has_turn
),
fighters AS (
    SELECT actor, foe_id, has_moved FROM due WHERE has_turn AND is_in_step AND NOT has_moved AND pace = 1
    UNION ALL
    SELECT actor, foe_id, has_moved FROM rescheduled WHERE has_turn
),
pairs AS MATERIALIZED (
    SELECT actor, foe_id, here.holder_id AS place, here.x, here.y,
           CASE WHEN has_moved AND NOT game.may_attack(actor, foe_id) THEN false
                WHEN (here.holder_id, here.x, here.y) = (there.holder_id, there.x, there.y) THEN true
                ELSE game.can_reach(actor, foe_id) END AS is_in_reach,
           CASE WHEN actor NOT IN (SELECT entity_id FROM game.awaiting_reconnection)
                     AND foe_id NOT IN (SELECT entity_id FROM game.awaiting_reconnection)
                THEN (SELECT true FROM health_components WHERE entity_id = foe_id FOR NO KEY UPDATE SKIP LOCKED)
           END AS is_hittable,
           (SELECT true FROM engine.player_places WHERE place_id = here.holder_id LIMIT 1) AS is_watched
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
-- The system `blow` decides each of these rows.
SELECT 'combat.blow' AS kind, actor, foe AS object, foe AS target, (audience IS NOT NULL)::integer AS amount,
       weapon AS text, 'hit' AS variant, audience
FROM blows, game.offence(actor)
UNION ALL
-- A blow is skipped, but the fight goes on, while either side awaits reconnection or the foe's row is locked.
SELECT 'parted', actor, foe_id, NULL, NULL, NULL, NULL, NULL
FROM pairs
WHERE NOT is_in_reach OR (is_hittable IS NULL AND (SELECT true FROM health_components WHERE entity_id = foe_id) IS NULL)
ORDER BY actor
