WITH attempts AS (
    SELECT actor, object, target,
           CASE WHEN game.place_of(object) IS DISTINCT FROM actor THEN 'not_held'
                WHEN target = actor THEN 'given_to_self'
                WHEN NOT EXISTS (SELECT FROM player_components WHERE entity_id = target) THEN 'cannot_receive'
                WHEN NOT game.can_reach(actor, target) THEN 'recipient_gone'
           END AS refusal
    FROM batch
),
given AS (
    UPDATE position_components SET holder_id = target
    FROM attempts WHERE entity_id = object AND refusal IS NULL
)
SELECT coalesce(refusal, 'given') AS kind, actor, object, target, game.onlookers(game.place_of(actor)) AS audience
FROM attempts
