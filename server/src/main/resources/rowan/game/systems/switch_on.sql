SELECT CASE WHEN game.first_word(text) <> 'on' OR system = '' THEN 'systems_misused'
            WHEN engine.switch_on(system) THEN 'system_switched_on'
            ELSE 'system_not_off'
       END AS kind, actor, system
FROM batch, lower(game.after_first_word(text)) AS system
WHERE text <> ''
