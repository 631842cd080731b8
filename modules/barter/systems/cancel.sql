SELECT CASE WHEN other IS NULL THEN 'not_trading' ELSE 'trade_cancelled' END AS kind, actor, other AS target
FROM batch, game.end_trade(actor) AS other
