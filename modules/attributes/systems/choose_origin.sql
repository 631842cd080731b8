SELECT chosen.kind, actor, chosen.object
FROM batch, game.choose_origin(actor, substr(batch.kind, length('choose_') + 1), text) AS chosen
WHERE chosen.kind IS NOT NULL
