SELECT 'purse_seen' AS kind, actor, coins AS amount
FROM batch JOIN purse_components ON entity_id = actor
WHERE coins > 0
UNION ALL
SELECT 'purse_empty', actor, NULL FROM batch WHERE kind = 'count_coins' AND coalesce(game.coins_of(actor), 0) = 0
