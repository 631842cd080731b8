SELECT game.change_offer(kind, actor, object, game.amount_meant(amount, game.coins_of(actor))) AS kind,
       actor, object, game.trade_partner(actor) AS target, game.coins_of(actor) AS count
FROM batch
