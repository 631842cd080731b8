-- In place of READERS, the server puts the digest of engine.change_readers that it saw when it read its rules.
SELECT kind, object FROM engine.take_changes(ARRAY(SELECT object FROM batch), 'READERS')
