-- The one check of who may use the console. It runs before every request.
SELECT role,
       CASE WHEN password_hash IS DISTINCT FROM checked_hash THEN 'Your password has changed. Log in again.'
            WHEN EXISTS (SELECT FROM game.ban_on(account, game.address_in(address))) THEN 'You are banned.'
            WHEN role = 'player' THEN 'The console is for staff.'
            WHEN password_expires_at IS NOT NULL THEN 'Log in to the game first, and choose a password of your own.'
       END AS denial
FROM (VALUES (?::bigint, ?::text, ?::text)) AS login (account, checked_hash, address)
LEFT JOIN accounts ON id = account
