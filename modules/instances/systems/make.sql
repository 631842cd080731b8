SELECT NULL AS kind
FROM tick, game.make_zone_copies(ARRAY(SELECT object FROM batch), (SELECT min(amount) FROM batch), now_ms) AS made
WHERE made IS NULL
