SELECT 'hidden' AS kind FROM batch
WHERE NOT EXISTS (SELECT FROM second_sight_components WHERE entity_id = actor)
  AND NOT EXISTS (SELECT FROM position_components WHERE entity_id = object AND holder_id = actor)
