SELECT event.*
FROM (SELECT entity_id, owner_id FROM corpse_components
      WHERE due_ms <= (SELECT now_ms FROM tick)
      ORDER BY due_ms, entity_id LIMIT 100 FOR NO KEY UPDATE SKIP LOCKED) AS due,
     game.decay(entity_id, owner_id) AS event
