WITH attempts AS (
    SELECT actor, object, liquid,
           CASE WHEN capacity IS NULL AND EXISTS (SELECT FROM container_components WHERE entity_id = object)
                    THEN 'emptied_by_hand'
                WHEN capacity IS NULL THEN 'not_a_vessel'
                WHEN game.place_of(object) IS DISTINCT FROM actor THEN 'not_held'
                WHEN game.is_shut(object) THEN 'vessel_shut'
                WHEN portions = 0 THEN 'nothing_to_drink'
           END AS refusal
    FROM batch LEFT JOIN drinkable_components ON entity_id = object
),
emptied AS (
    UPDATE drinkable_components SET portions = 0
    FROM attempts WHERE entity_id = object AND refusal IS NULL AND portions IS NOT NULL
)
SELECT coalesce(refusal, 'emptied') AS kind, actor, object, liquid AS text, game.onlookers(actor) AS audience
FROM attempts
