-- A lock that opens is also `unlocked`, with no key and no message, so that triggers and quests see it.
WITH attempts AS MATERIALIZED (
    SELECT actor, object, tool, now_ms + retry_ms AS ready_ms,
           CASE WHEN lockable.entity_id IS NULL THEN 'no_lock'
                WHEN NOT game.can_reach(actor, object) THEN 'out_of_reach'
                WHEN NOT is_locked THEN 'already_unlocked'
                WHEN pickable.entity_id IS NULL THEN 'cannot_pick'
                WHEN needs_lockpick AND tool IS NULL THEN 'no_lockpick'
                WHEN NOT game.may_try(actor, 'pick', now_ms) THEN 'too_soon_to_try'
                WHEN game.dice(seed, number, actor, 'pick')
                     >= pick_chance + game.stealth_bonus(actor, 'pick_chance') + coalesce(bonus, 0) - difficulty
                    THEN 'picking_failed'
                ELSE 'lock_picked' END AS outcome
    FROM batch CROSS JOIN tick CROSS JOIN game.stealth_rules AS rules (rules_id)
    LEFT JOIN lockable_components AS lockable ON lockable.entity_id = object
    LEFT JOIN pickable_components AS pickable ON pickable.entity_id = object
    LEFT JOIN LATERAL (SELECT entity_id AS tool, bonus
                       FROM position_components JOIN lockpick_components USING (entity_id)
                       WHERE holder_id = actor ORDER BY bonus DESC, entity_id LIMIT 1) AS best ON true
),
tried AS (
    INSERT INTO stealth_tries
    SELECT actor, 'pick', ready_ms FROM attempts WHERE outcome IN ('lock_picked', 'picking_failed')
    ON CONFLICT (entity_id, deed) DO UPDATE SET ready_ms = excluded.ready_ms
),
opened AS (
    UPDATE lockable_components SET is_locked = false FROM attempts WHERE entity_id = object AND outcome = 'lock_picked'
)
SELECT outcome AS kind, actor, object, tool AS target, game.onlookers(actor) AS audience FROM attempts
UNION ALL
SELECT 'unlocked', actor, object, NULL, NULL FROM attempts WHERE outcome = 'lock_picked'
