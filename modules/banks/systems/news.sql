-- Tells those who log in of the transfers that came while they were away, with one line for each payer.
WITH told AS (
    UPDATE bank_entries SET is_news = false
    WHERE character_id = ANY (ARRAY(SELECT actor FROM batch)) AND is_news
    RETURNING character_id, other_id, coins
)
SELECT 'transfers_arrived' AS kind, character_id AS actor, sum(coins)::bigint AS amount,
       (SELECT name FROM accounts WHERE accounts.character_id = other_id) AS payer,
       CASE WHEN other_id IS NULL THEN 'unknown' END AS variant
FROM told WHERE NOT game.ignores(character_id, other_id)
GROUP BY character_id, other_id ORDER BY character_id, other_id
