SELECT * FROM game.follow_time(ARRAY(SELECT object FROM batch))
