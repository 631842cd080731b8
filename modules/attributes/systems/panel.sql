SELECT 'data' AS kind, ARRAY[actor] AS audience, 'Char.Attributes' AS detail, json_build_object(
           'species', coalesce(species, ''), 'background', coalesce(background, ''),
           'points', game.unspent_points(actor),
           'attributes', ARRAY(SELECT json_build_object('name', (attribute).name, 'value', value, 'innate', innate)
                               FROM game.attributes_of(actor) WHERE (attribute).is_shown))::text AS text,
       ARRAY(SELECT held.entity_id FROM position_components AS held WHERE held.holder_id = actor) AS watched_things
FROM batch LEFT JOIN attributes_components AS own ON own.entity_id = actor
