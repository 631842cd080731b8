-- Brings back those whose room has been deleted, or who were sent away while the module was off.
SELECT event.* FROM tick, game.keep_with_owners(ARRAY(SELECT object FROM batch), now_ms) AS event
