SELECT 'exits_listed' AS kind, actor, exits, CASE WHEN exits = '{}' THEN 'none' END AS variant
FROM batch, game.exits_seen(actor) AS exits
