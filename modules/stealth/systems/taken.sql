-- The event has no message, as `taken` has just named the thing.
SELECT 'uncovered' AS kind, object FROM game.reveal_all(ARRAY(SELECT object FROM batch)) AS object
