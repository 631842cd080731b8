-- A number with no words after it means coins, unless it is "all".
WITH asked AS MATERIALIZED (
    SELECT actor, text, amount, coalesce(text = '' AND game.amount_meant(amount, 1) = amount, false) AS means_coins
    FROM batch
)
SELECT done.kind, actor, thing AS object, bank.entity_id AS target, text, NULL::bigint AS amount, count, things,
       CASE WHEN done.kind = 'not_in_storage' AND text = ''
            THEN CASE WHEN amount IS NULL THEN 'unnamed' ELSE 'empty' END END AS variant,
       game.onlookers(actor) AS audience, false AS issued
FROM (SELECT * FROM asked WHERE NOT means_coins OFFSET 0) AS wanted
LEFT JOIN game.bank_near(actor) AS bank ON true,
game.withdraw_things(actor, game.fold(text), amount, bank) AS done
UNION ALL
SELECT 'withdraw_coins', actor, NULL, NULL, NULL, amount, NULL, NULL, NULL, NULL, true FROM asked WHERE means_coins
