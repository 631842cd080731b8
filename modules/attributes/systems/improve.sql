WITH attempts AS MATERIALIZED (
    SELECT actor, id, name, value, unspent, points,
           CASE WHEN id IS NULL OR rivals > 1 THEN 'improve_what'
                WHEN points > unspent OR unspent = 0 THEN 'too_few_points'
                WHEN points > room OR room = 0 THEN 'cannot_improve'
                WHEN points < 1 THEN 'not_an_improvement' END AS refusal, maximum
    FROM batch CROSS JOIN game.unspent_points(actor) AS unspent
    LEFT JOIN LATERAL (
        SELECT (attribute).entity_id AS id, (attribute).name::text, (attribute).maximum, value,
               game.room_to_buy(attribute, innate, bought) AS room,
               count(*) OVER (PARTITION BY (attribute).name = text) AS rivals
        FROM game.attributes_of(actor) WHERE (attribute).is_shown AND text <> '' AND starts_with((attribute).name, text)
        ORDER BY (attribute).name = text DESC LIMIT 1) AS meant ON true,
    game.amount_meant(coalesce(amount, 1), least(unspent, room)) AS points
),
spent AS (
    INSERT INTO attribute_gains AS gains (entity_id, attribute_id, bought)
    SELECT actor, id, points FROM attempts WHERE refusal IS NULL
    ON CONFLICT (entity_id, attribute_id) DO UPDATE SET bought = gains.bought + excluded.bought
)
SELECT coalesce(refusal, 'attribute_changed') AS kind, actor, name AS text,
       CASE WHEN refusal IS NULL THEN least(value + points, maximum) ELSE unspent END::bigint AS amount
FROM attempts
