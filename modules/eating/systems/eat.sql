WITH attempts AS (
    SELECT actor, object, portions,
           CASE WHEN portions IS NULL OR (SELECT true FROM accounts WHERE character_id = object) THEN 'not_eatable'
                WHEN game.place_of(object) IS DISTINCT FROM actor THEN 'not_held'
           END AS refusal
    FROM batch LEFT JOIN eatable_components ON entity_id = object
),
bitten AS (
    UPDATE eatable_components SET portions = attempts.portions - 1
    FROM attempts WHERE entity_id = object AND refusal IS NULL AND attempts.portions > 1
)
SELECT coalesce(refusal, 'eaten') AS kind, actor, object, CASE WHEN portions > 1 THEN 'part' END AS variant,
       game.onlookers(actor) AS audience
FROM attempts
UNION ALL
SELECT 'destroyed', actors[array_position(objects, object)], object, NULL, NULL
FROM (SELECT array_agg(actor) AS actors, array_agg(object) AS objects
      FROM attempts WHERE refusal IS NULL AND portions = 1) AS finished,
     unnest(game.vanish_all(objects)) AS object
