WITH playing AS (
    SELECT array_agg(name || CASE WHEN leaves_at_ms IS NULL THEN '' ELSE ' (link-dead)' END ORDER BY name) AS names
    FROM online_components JOIN name_components USING (entity_id)
)
SELECT 'who_listed' AS kind, actor, cardinality(names) AS count, names[:200] AS names,
       nullif(greatest(cardinality(names) - 200, 0), 0) AS unlisted
FROM batch, playing
