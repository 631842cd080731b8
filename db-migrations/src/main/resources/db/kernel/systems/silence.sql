SELECT 'silenced' AS kind, actor, game.span_in_words(time_left) AS span
FROM batch
JOIN accounts ON character_id = coalesce((SELECT owner_id FROM possessed_components WHERE entity_id = actor), actor)
JOIN mutes_in_force ON account_id = accounts.id
-- Without words, a verb such as `afk` says nothing.
WHERE text <> '' OR detail <> ''
