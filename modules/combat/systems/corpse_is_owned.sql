-- Refuses an action whose object, target or actor is inside another character's corpse.
SELECT DISTINCT ON (actor) 'not_your_corpse' AS kind, actor, object, owner AS target,
       CASE WHEN batch.kind NOT IN ('take', 'eat', 'drink', 'empty') THEN 'used' END AS variant
FROM batch, unnest(ARRAY[game.place_of(object), game.place_of(target), actor]) AS holder,
     game.corpse_owner_of(holder) AS owner
WHERE owner <> coalesce((SELECT owner_id FROM game.reserved_things WHERE entity_id = actor), actor)
ORDER BY actor, owner
