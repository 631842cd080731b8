SELECT 'purse_seen' AS kind, actor, coins AS amount
FROM batch JOIN purse_components ON entity_id = actor
WHERE coins > 0
