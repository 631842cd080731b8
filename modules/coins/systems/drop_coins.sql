WITH drops AS MATERIALIZED (
    SELECT actor, coins, game.coins_of(actor) AS count,
           CASE WHEN place IS NULL THEN 'no_floor_for_coins' ELSE game.pile_up(actor, coins, place) END AS refusal
    FROM batch, game.place_of(actor) AS place, game.amount_meant(amount, game.coins_of(actor)) AS coins
)
SELECT coalesce(refusal, 'coins_dropped') AS kind, actor, coins AS amount, count, game.onlookers(actor) AS audience
FROM drops
