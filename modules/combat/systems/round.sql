-- Finds the blows of a round. All are struck at once, so two fighters can kill each other. Fighters who are due but did
-- not fit in the batch lose is_in_step, and so stay due. For speed, the common case calls no PL/pgSQL, and reads each
-- table in one pass: see R__blows.sql.
WITH timing AS MATERIALIZED (
    SELECT (SELECT round_ms FROM game.combat_rules), now_ms, ARRAY(SELECT object FROM batch) AS turns FROM tick
),
due AS MATERIALIZED (
    SELECT entity_id AS actor, foe_id, has_moved, is_in_step, strikes_ms,
           entity_id IN (SELECT unnest(turns) FROM timing) AS has_turn,
           CASE WHEN entity_id IN (SELECT bearer_id FROM game.modified
                                   WHERE bearer_id = ANY ((SELECT turns FROM timing)::bigint[]))
                THEN 1 - game.modifier(entity_id, 'haste')::double precision ELSE 1 END AS pace
    FROM tick, game.fighters_due(now_ms)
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
sides AS MATERIALIZED (
    SELECT array_agg(actor) AS actors, array_agg(foe_id) AS foes
    FROM (SELECT actor, foe_id FROM due WHERE has_turn AND is_in_step AND NOT has_moved AND pace = 1
          UNION ALL
          SELECT actor, foe_id FROM rescheduled WHERE has_turn) AS fighters
),
here AS MATERIALIZED (
    SELECT entity_id, holder_id, x, y FROM position_components
    WHERE entity_id = ANY ((SELECT actors FROM sides)::bigint[])
),
there AS (
    SELECT entity_id, holder_id, x, y FROM position_components
    WHERE entity_id = ANY ((SELECT foes FROM sides)::bigint[])
),
-- Onlookers are found once for each spot, and only in places that have a player. IS true makes the IN a hash lookup.
spots AS (
    SELECT holder_id, x, y, game.onlookers(min(entity_id)) AS audience
    FROM here
    WHERE holder_id IN (SELECT place_id FROM engine.player_places
                        WHERE place_id = ANY (ARRAY(SELECT holder_id FROM here))) IS true
    GROUP BY holder_id, x, y
),
pairs AS MATERIALIZED (
    SELECT actor, foe, weapon, audience,
           CASE WHEN actor IN (SELECT actor FROM rescheduled WHERE has_moved)
                     AND NOT game.may_attack(actor, foe) THEN false
                WHEN (here.holder_id, here.x, here.y) = (there.holder_id, there.x, there.y) THEN true
                ELSE game.can_reach(actor, foe) END AS is_in_reach,
           actor NOT IN (SELECT entity_id FROM game.awaiting_reconnection)
               AND foe NOT IN (SELECT entity_id FROM game.awaiting_reconnection)
               AND foe IN (SELECT entity_id FROM health_components
                           WHERE entity_id = ANY ((SELECT foes FROM sides)::bigint[])
                           FOR NO KEY UPDATE SKIP LOCKED) AS is_hittable
    FROM (SELECT fighter AS actor, foes[number] AS foe, weapon FROM sides, game.arms(actors) OFFSET 0) AS armed
    FULL JOIN here ON here.entity_id = actor
    FULL JOIN there ON there.entity_id = foe
    FULL JOIN spots ON (spots.holder_id, spots.x, spots.y) = (here.holder_id, here.x, here.y)
)
-- The system `blow` decides each of these rows.
SELECT 'combat.blow' AS kind, actor, foe AS object, foe AS target, (audience IS NOT NULL)::integer AS amount,
       weapon AS text, 'hit' AS variant, audience
FROM pairs WHERE is_in_reach AND is_hittable
UNION ALL
-- A blow is skipped, but the fight goes on, while either side awaits reconnection or the foe's row is locked.
SELECT 'parted', actor, foe, NULL, NULL, NULL, NULL, NULL
FROM pairs
WHERE NOT is_in_reach OR (NOT is_hittable AND (SELECT true FROM health_components WHERE entity_id = pairs.foe) IS NULL)
ORDER BY actor
