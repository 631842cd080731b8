SELECT event.*
FROM (SELECT DISTINCT object FROM batch ORDER BY object) AS dead, tick, game.combat_rules AS rules,
     game.die(object, rules, now_ms) AS event
