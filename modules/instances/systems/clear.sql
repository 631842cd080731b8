SELECT * FROM game.clear_zone_copies(ARRAY(SELECT object FROM batch ORDER BY 1), (SELECT min(amount) FROM batch))
WHERE EXISTS (SELECT FROM batch)
