-- The server does these, as they need its rate limits, its hashing or the connection.
SELECT 'account_action_requested' AS kind, actor, split_part(kind, '.', 2) AS detail, detail AS name FROM batch
WHERE kind = 'players.recovery_code' OR detail <> ''
