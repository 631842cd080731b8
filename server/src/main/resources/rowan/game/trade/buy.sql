SELECT purchase.kind, actor, things[1] AS object, coalesce(seller, target) AS target, cost AS amount, text, things,
       count, names, CASE WHEN purchase.kind = 'no_shop' AND target IS NOT NULL THEN 'named' END AS variant,
       game.onlookers(actor) AS audience
FROM batch, tick, game.buy(actor, game.shops_meant(actor, target), text, coalesce(amount, 1), now_ms) AS purchase
