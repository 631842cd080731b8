SELECT 'inventory_seen' AS kind, actor, things, CASE WHEN things IS NULL THEN 'empty' END AS variant
FROM batch,
LATERAL (
    SELECT array_agg(entity_id ORDER BY entity_id) AS things
    FROM position_components JOIN name_components USING (entity_id)
    WHERE holder_id = actor
) AS held
