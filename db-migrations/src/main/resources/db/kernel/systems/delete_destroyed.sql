-- The second half of game.vanish.
SELECT NULL AS kind FROM game.destroy(ARRAY(SELECT object FROM batch)) AS done WHERE done IS NULL
