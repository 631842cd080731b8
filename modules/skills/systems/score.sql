SELECT 'skills_scored' AS kind, actor, (game.calling_of(actor)).name AS calling, mana, max_mana,
       ARRAY(SELECT name::text FROM game.active_effects JOIN effect_components ON entity_id = effect_id
             WHERE bearer_id = actor ORDER BY name) AS effects
FROM batch LEFT JOIN mana_components ON entity_id = actor
