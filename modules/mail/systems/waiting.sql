SELECT 'mail_waiting' AS kind, actor, count(*)
FROM batch JOIN letters ON character_id = actor
WHERE NOT is_read AND NOT game.ignores(actor, author_id)
GROUP BY actor
