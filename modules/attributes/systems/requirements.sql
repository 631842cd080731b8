SELECT refusal AS kind, actor, object, name AS text, needed AS amount, value
FROM batch, game.unmet_requirement(actor, object)
