SELECT 'data' AS kind, ARRAY[actor] AS audience, 'Rowan.Field' AS detail, field.*,
       watched_things || game.portals_and_doors(holder_id) AS perceived_ids
FROM batch
JOIN position_components AS own ON own.entity_id = actor
JOIN country_components AS country ON country.entity_id = holder_id,
game.field_around(actor, holder_id, game.cell(x), game.cell(y), sight) AS field
