-- The login has already looked, but a ban or a deletion may have come between that and this tick.
SELECT unnest(ARRAY['shut_out', 'disconnected']) AS kind, actor
FROM batch LEFT JOIN accounts ON character_id = actor
WHERE accounts.id IS NULL OR is_being_deleted OR EXISTS (SELECT FROM game.ban_on(accounts.id, last_address))
