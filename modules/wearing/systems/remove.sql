WITH attempts AS (
    SELECT actor, object, game.is_worn(object) AND game.place_of(object) IS NOT DISTINCT FROM actor AS is_theirs
    FROM batch
),
removed AS (
    UPDATE wearable_components SET is_worn = false FROM attempts WHERE entity_id = object AND is_theirs
)
SELECT CASE WHEN is_theirs THEN 'removed' ELSE 'not_worn' END AS kind, actor, object, game.onlookers(actor) AS audience
FROM attempts
