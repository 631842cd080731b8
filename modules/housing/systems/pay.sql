SELECT paid.kind, actor, paid.amount, due FROM batch, tick, game.pay_rent(actor, now_ms) AS paid
