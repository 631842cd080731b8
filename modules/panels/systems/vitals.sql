-- Experience counts from the start of the current level, so that a gauge fills once a level.
-- A gauge whose module is off has the maximum 0, which clients hide. Other gauges are absent then.
SELECT 'data' AS kind, ARRAY[actor] AS audience, 'Char.Vitals' AS detail,
       game.with_values(json_build_object(
           'hp', coalesce(health, 0), 'maxhp', coalesce(max_health, 0),
           'shield', coalesce(shield, 0), 'maxshield', coalesce(max_shield, 0),
           'mp', coalesce(mana, 0), 'maxmp', coalesce(max_mana, 0),
           'xp', greatest(least(coalesce(experience, 0), next_level) - this_level, 0),
           'maxxp', CASE WHEN has_levels THEN next_level - this_level ELSE 0 END), game.gauges_of(actor)) AS text
FROM batch CROSS JOIN engine.panel_modules
LEFT JOIN health_components AS body ON body.entity_id = actor AND has_combat
LEFT JOIN mana_components AS mind ON mind.entity_id = actor AND has_skills
LEFT JOIN level_components AS rank ON rank.entity_id = actor AND has_levels,
game.combat_rules,
game.experience_for(coalesce(level, 1), level_step) AS this_level,
game.experience_for(coalesce(level, 1) + 1, level_step) AS next_level
