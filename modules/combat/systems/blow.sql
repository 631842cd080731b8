-- Decides each blow. The columns that a row leaves out, such as its audience, are filled in from the batch.
-- A miss is left out where no player is there to be told.
SELECT CASE outcome WHEN 'miss' THEN 'missed' ELSE 'damage' END AS kind, actor, blow.amount, outcome AS variant
FROM tick, batch, game.blow(actor, target, seed, number) AS blow
WHERE outcome <> 'miss' OR batch.amount = 1
ORDER BY actor
