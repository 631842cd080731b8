SELECT kind, object FROM engine.take_changes(ARRAY(SELECT object FROM batch))
