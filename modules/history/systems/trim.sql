SELECT NULL AS kind FROM game.trim_history(5000) AS done WHERE done IS NULL
