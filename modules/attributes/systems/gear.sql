SELECT 'attribute_gear_seen' AS kind, actor, game.attribute_list(bonuses, true) AS bonuses,
       game.attribute_list(needs, false) AS needs, species
FROM batch JOIN attribute_gear_components ON entity_id = object
