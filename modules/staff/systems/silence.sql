SELECT 'silenced' AS kind, actor, game.span_in_words(time_left) AS span
FROM batch
JOIN accounts ON character_id = coalesce((SELECT owner_id FROM possessed_components WHERE entity_id = actor), actor)
JOIN mutes_in_force ON account_id = accounts.id
-- Being away says nothing, but its reason does. So it is with an operator's verb.
WHERE text <> '' OR detail <> ''
   OR (batch.kind <> 'afk' AND NOT EXISTS (SELECT FROM game.added_verbs WHERE name = batch.kind))
