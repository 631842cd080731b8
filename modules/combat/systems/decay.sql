SELECT * FROM game.decay_all(ARRAY(
    SELECT entity_id FROM corpse_components WHERE entity_id = ANY (ARRAY(SELECT object FROM batch))
    ORDER BY due_ms, entity_id FOR NO KEY UPDATE SKIP LOCKED))
