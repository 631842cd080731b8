WITH attempts AS (
    SELECT kind AS verb, actor, object, CASE kind WHEN 'open' THEN 'opened' ELSE 'closed' END AS deed,
           CASE WHEN is_open IS NULL THEN 'not_openable'
                WHEN NOT game.can_reach(actor, object) THEN 'out_of_reach'
                WHEN kind = 'open' AND is_open THEN 'already_open'
                WHEN kind = 'close' AND NOT is_open THEN 'already_shut'
                WHEN kind = 'open' AND is_locked THEN 'is_locked'
           END AS refusal
    FROM batch
    LEFT JOIN openable_components AS openable ON openable.entity_id = object
    LEFT JOIN lockable_components AS lockable ON lockable.entity_id = object
),
changed AS (
    UPDATE openable_components SET is_open = (verb = 'open')
    FROM attempts WHERE entity_id = object AND refusal IS NULL
)
SELECT coalesce(refusal, deed) AS kind, actor, object, verb, game.onlookers(actor) AS audience
FROM attempts
UNION ALL
SELECT deed || '_from_afar', NULL, object, NULL, game.listeners(room_id)
FROM attempts, game.rooms_with(object)
WHERE refusal IS NULL AND room_id <> game.place_of(actor) AND game.is_lit(room_id)
