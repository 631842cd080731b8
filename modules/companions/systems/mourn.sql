-- A companion's corpse is kept as its owner's own would be: only they can empty it, and they get what is left in it.
UPDATE corpse_components AS corpse SET owner_id = serving.owner_id, due_ms = now_ms + player_corpse_ms
FROM batch JOIN serving_components AS serving ON serving.entity_id = target, tick, game.combat_rules
WHERE corpse.entity_id = object
RETURNING 'companion_died' AS kind, serving.owner_id AS actor, target AS object
