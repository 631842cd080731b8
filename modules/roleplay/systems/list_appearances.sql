SELECT 'appearances_listed' AS kind, actor, entries, CASE WHEN entries = '{}' THEN 'none' END AS variant
FROM batch, game.appearances_in_play(game.place_of(actor)) AS entries
