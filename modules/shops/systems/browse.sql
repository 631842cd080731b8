-- Describes the ware that the words fit best. If there is none, the refusal is the usual `not_found`.
SELECT CASE WHEN ware_id IS NULL THEN 'not_found' ELSE 'ware_seen' END AS kind, actor, seller AS target,
       CASE WHEN ware_id IS NULL THEN 'here' END AS variant, text AS words, name AS ware, asked AS amount, description
FROM batch CROSS JOIN tick
LEFT JOIN LATERAL (
    SELECT *, game.sample(what) #>> '{description, text}' AS description
    FROM game.wares_meant(game.shops_near(actor), game.fold(text), now_ms),
         game.adjusted_price(price, game.price_factor(seller, actor)) AS asked
    ORDER BY asked, ware_id LIMIT 1
) AS meant ON true
