WITH attempts AS (
    SELECT kind AS verb, actor, object, target,
           CASE WHEN is_locked IS NULL THEN 'no_lock'
                WHEN NOT game.can_reach(actor, object) THEN 'out_of_reach'
                WHEN kind = 'lock' AND is_locked THEN 'already_locked'
                WHEN kind = 'unlock' AND NOT is_locked THEN 'already_unlocked'
                WHEN kind = 'lock' AND is_open THEN 'lock_while_open'
                WHEN (key = ANY (game.cuts_of(target))) IS NOT true THEN 'wrong_key'
                WHEN game.place_of(target) IS DISTINCT FROM actor THEN 'key_not_held'
           END AS refusal
    FROM batch
    LEFT JOIN lockable_components AS lockable ON lockable.entity_id = object
    LEFT JOIN openable_components AS openable ON openable.entity_id = object
),
changed AS (
    UPDATE lockable_components SET is_locked = (verb = 'lock')
    FROM attempts WHERE entity_id = object AND refusal IS NULL
)
SELECT coalesce(refusal, verb || 'ed') AS kind, actor, object, target, game.onlookers(actor) AS audience
FROM attempts
