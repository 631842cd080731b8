-- Trimming first counts the new entries, which is a write, so it waits until there may be a surplus.
SELECT NULL AS kind FROM game.trim_history(5000) AS done
WHERE done IS NULL AND EXISTS (SELECT FROM engine.history_surplus)
