WITH attempts AS (
    SELECT actor, object, place,
           CASE WHEN game.place_of(object) IS DISTINCT FROM actor THEN 'not_held'
                WHEN place IS NULL THEN 'no_floor'
           END AS refusal
    FROM batch, game.place_of(actor) AS place
),
dropped AS (
    UPDATE position_components SET holder_id = place
    FROM attempts WHERE entity_id = object AND refusal IS NULL
)
SELECT coalesce(refusal, 'dropped') AS kind, actor, object, game.onlookers(place) AS audience
FROM attempts
