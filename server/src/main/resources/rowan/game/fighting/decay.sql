SELECT event.*
FROM (SELECT entity_id, owner_id FROM corpse_components
      WHERE entity_id = ANY (ARRAY(SELECT object FROM batch))
      ORDER BY due_ms, entity_id FOR NO KEY UPDATE SKIP LOCKED) AS due,
     game.decay(entity_id, owner_id) AS event
