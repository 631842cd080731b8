SELECT outcome AS kind, actor, system, CASE WHEN order_given = 'retry' THEN 'retry' END AS variant
FROM batch, game.lower(game.after_first_word(text)) AS system, game.first_word(text) AS order_given,
LATERAL (SELECT CASE WHEN order_given NOT IN ('on', 'rows', 'retry') OR system = '' THEN 'systems_misused'
                     WHEN order_given = 'rows' THEN NULL
                     WHEN order_given = 'on' AND engine.switch_on(system) THEN 'system_switched_on'
                     WHEN order_given = 'retry' AND world.retry(system) > 0 THEN 'system_switched_on'
                     ELSE 'system_not_off'
                END AS outcome WHERE text <> '' OFFSET 0) AS result
WHERE outcome IS NOT NULL
