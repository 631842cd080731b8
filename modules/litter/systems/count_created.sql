-- Whatever a trigger makes, a creature too, counts towards the limit of the player who set it off.
SELECT NULL AS kind
FROM (SELECT array_agg(object) AS things, array_agg(actor) AS actors FROM batch) AS created,
     game.count_as_litter(things, actors) AS done
WHERE done IS NULL
