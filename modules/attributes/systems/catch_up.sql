SELECT * FROM game.derive_queued(ARRAY(SELECT object FROM batch))
