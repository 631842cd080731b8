SELECT 'attributes_seen' AS kind, actor, species, background, nullif(game.unspent_points(actor), 0) AS points,
       (SELECT string_agg((attribute).name || ' ' || value, ', ') FROM game.attributes_of(actor)
        WHERE (attribute).is_shown) AS summary
FROM batch LEFT JOIN attributes_components ON entity_id = actor
