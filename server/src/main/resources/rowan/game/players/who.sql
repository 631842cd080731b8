WITH playing AS (
    SELECT array_agg(name || CASE WHEN leaves_at_ms IS NOT NULL THEN ' (link-dead)'
                                  WHEN character_id IS NOT NULL THEN ' (afk)'
                                  ELSE ''
                             END ORDER BY name) AS names
    FROM online_components JOIN name_components USING (entity_id) LEFT JOIN absences ON character_id = entity_id
)
SELECT 'who_listed' AS kind, actor, cardinality(names) AS count, names[:200] AS names,
       nullif(greatest(cardinality(names) - 200, 0), 0) AS unlisted
FROM batch, playing
