-- The first blow comes with the next round. Switching foes does not bring it sooner.
WITH attempts AS (
    SELECT actor, object, row_number() OVER () AS turn,
           coalesce(refusal, CASE WHEN NOT is_in_reach THEN 'out_of_reach'
                                  WHEN foe_id = object THEN 'already_fighting' END) AS refusal
    FROM batch LEFT JOIN fighting_components ON entity_id = actor, game.attack_on(actor, object)
),
engaged AS (
    INSERT INTO fighting_components (entity_id, foe_id, due_ms)
    SELECT actor, object, now_ms FROM attempts, tick WHERE refusal IS NULL
    ON CONFLICT (entity_id) DO UPDATE SET foe_id = excluded.foe_id
),
placed AS (
    SELECT attempts.*, holder_id, x, y, row_number() OVER (PARTITION BY holder_id, x, y) = 1 AS is_first
    FROM attempts LEFT JOIN position_components ON entity_id = actor
)
-- Onlookers are found once for each spot, as that is slow in a dark room full of things.
SELECT coalesce(refusal, 'attacked') AS kind, actor, object, object AS target,
       max(CASE WHEN is_first THEN game.onlookers(actor) END) OVER (PARTITION BY holder_id, x, y) AS audience
FROM placed
ORDER BY turn
