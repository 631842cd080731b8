WITH attempts AS MATERIALIZED (
    SELECT actor, target, coins, is_surface, game.coins_of(actor) AS count,
           CASE WHEN coalesce(capacity, 0) = 0 THEN 'holds_no_coins'
                WHEN NOT is_open THEN 'container_shut'
                WHEN NOT game.can_reach(actor, target) THEN 'target_out_of_reach'
                ELSE game.pile_up(actor, coins, target) END AS refusal
    FROM batch LEFT JOIN game.containers ON entity_id = target, game.amount_meant(amount, game.coins_of(actor)) AS coins
)
SELECT coalesce(refusal, 'coins_stowed') AS kind, actor, target, coins AS amount, count,
       CASE WHEN is_surface THEN 'on' END AS variant, game.onlookers(actor) AS audience
FROM attempts
