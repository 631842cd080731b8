SELECT 'not_your_corpse' AS kind, actor, object, owner AS target
FROM batch, game.dead_owner_of(game.place_of(object)) AS owner
WHERE owner <> actor
