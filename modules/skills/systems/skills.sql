SELECT 'skills_listed' AS kind, actor, known, later, mana, max_mana,
       CASE WHEN known IS NULL AND later IS NULL THEN 'none' END AS variant
FROM batch
LEFT JOIN mana_components ON entity_id = actor,
LATERAL (
    SELECT array_agg(rtrim(format('  %s (%s) %s', name, terms, description)) ORDER BY level, name)
               FILTER (WHERE level <= game.skill_level(actor)) AS known,
           array_agg(format('%s (level %s)', name, level) ORDER BY level, name)
               FILTER (WHERE level > game.skill_level(actor)) AS later
    FROM game.repertoire(actor)
    JOIN skill_components AS skill USING (name)
    LEFT JOIN game.cooldowns ON user_id = actor AND skill_id = skill.entity_id AND ready_ms > (SELECT now_ms FROM tick),
    concat_ws(', ', skill.target, nullif(cost, 0) || ' mana', 'every ' || game.time_span(nullif(cooldown_ms, 0)),
              'ready in ' || game.time_span(ready_ms - (SELECT now_ms FROM tick))) AS terms
) AS lists
