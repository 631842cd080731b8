-- The first blow comes with the next round. Turning to another foe does not bring it sooner.
WITH attempts AS (
    SELECT actor, object,
           coalesce(game.why_not_attack(actor, object),
                    CASE WHEN NOT game.can_reach(actor, object) THEN 'out_of_reach'
                         WHEN foe_id = object THEN 'already_fighting' END) AS refusal
    FROM batch LEFT JOIN fighting_components ON entity_id = actor
),
engaged AS (
    INSERT INTO fighting_components (entity_id, foe_id, due_ms)
    SELECT actor, object, now_ms FROM attempts, tick WHERE refusal IS NULL
    ON CONFLICT (entity_id) DO UPDATE SET foe_id = excluded.foe_id
)
SELECT coalesce(refusal, 'attacked') AS kind, actor, object, object AS target, game.onlookers(actor) AS audience
FROM attempts
