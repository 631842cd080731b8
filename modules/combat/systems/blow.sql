-- Decides each blow. The columns that a row leaves out, such as its audience, are filled in from the batch.
-- A miss is left out where no player is there to be told.
SELECT CASE outcome WHEN 'miss' THEN 'missed' ELSE 'damage' END AS kind, attacker AS actor, amount, outcome AS variant
FROM tick,
     (SELECT array_agg(actor) AS attackers, array_agg(target) AS victims FROM batch) AS sides,
     game.blows(attackers, victims, seed, number)
WHERE outcome <> 'miss' OR attacker IN (SELECT actor FROM batch WHERE amount = 1)
ORDER BY attacker
