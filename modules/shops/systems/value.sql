SELECT coalesce(refusal, 'valued') AS kind, actor, object, buyer AS target, offer AS amount
FROM batch, game.appraise(actor, object, game.shops_near(actor))
