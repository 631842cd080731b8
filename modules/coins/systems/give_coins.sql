WITH payments AS MATERIALIZED (
    SELECT actor, target, coins, game.coins_of(actor) AS count,
           CASE WHEN target = actor THEN 'paid_to_self'
                WHEN NOT game.can_reach(actor, target) THEN 'recipient_gone'
                ELSE game.pay(actor, target, coins) END AS refusal
    FROM batch, game.amount_meant(amount, game.coins_of(actor)) AS coins
)
SELECT coalesce(refusal, 'coins_given') AS kind, actor, target, coins AS amount, count,
       game.onlookers(actor) AS audience
FROM payments
