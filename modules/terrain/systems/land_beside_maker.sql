-- A trigger names only the room for what it makes. In open country, that means where its actor stands.
SELECT 'landed' AS kind, object, game.put_beside(object, actor)::text AS text
FROM batch JOIN position_components ON entity_id = object
WHERE x = 0 AND y = 0 AND game.is_country(holder_id) AND holder_id = game.place_of(actor)
