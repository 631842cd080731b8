SELECT game.accept_trade(actor) AS kind, actor, game.trade_partner(actor) AS target, game.onlookers(actor) AS audience
FROM batch
