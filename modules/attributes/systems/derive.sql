-- A change to gear concerns whoever holds it now, and whoever it last counted for.
SELECT * FROM game.derive_stats(ARRAY(
    SELECT coalesce(actor, object) FROM batch WHERE kind !~ ':(attribute_gear|wearable)$'
    UNION
    SELECT (SELECT holder_id FROM position_components JOIN attribute_gear_components USING (entity_id)
            WHERE entity_id = object)
    FROM batch WHERE kind ~ ':(attribute_gear|wearable)$'
    UNION
    SELECT entity_id FROM attribute_wearers WHERE thing = ANY (ARRAY(SELECT object FROM batch))))
