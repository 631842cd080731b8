-- The slice is shared among the first few characters and rooms that are over the limit. The rest stay due.
WITH served AS MATERIALIZED (
    SELECT object AS whose, amount FROM batch LIMIT 10
),
cleared AS MATERIALIZED (
    SELECT whose, game.clear_litter(whose, amount / (SELECT count(*) FROM served), now_ms) AS things FROM served, tick
)
SELECT 'decayed' AS kind, 'litter' AS variant, whose AS actor, things AS amount
FROM cleared WHERE things > 0 AND EXISTS (SELECT FROM accounts WHERE character_id = cleared.whose)
