WITH attempts AS (
    SELECT actor, object,
           CASE WHEN game.place_of(object) = actor THEN 'already_held'
                WHEN NOT game.can_reach(actor, object) THEN 'out_of_reach'
                WHEN object = actor OR takeable.entity_id IS NULL THEN 'not_takeable'
           END AS refusal
    FROM batch
    LEFT JOIN takeable_components AS takeable ON takeable.entity_id = object
),
taken AS (
    UPDATE position_components SET holder_id = actor
    FROM attempts WHERE entity_id = object AND refusal IS NULL
)
SELECT coalesce(refusal, 'taken') AS kind, actor, object, game.onlookers(game.place_of(actor)) AS audience
FROM attempts
