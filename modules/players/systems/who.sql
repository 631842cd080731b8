WITH playing AS (
    SELECT array_agg(name || CASE WHEN leaves_at_ms IS NOT NULL THEN ' (link-dead)'
                                  WHEN character_id IS NOT NULL THEN ' (afk)'
                                  ELSE ''
                             END ORDER BY name) AS names
    FROM online_components AS online LEFT JOIN absences ON character_id = entity_id,
         LATERAL (SELECT name FROM name_components WHERE entity_id = online.entity_id LIMIT 1) AS named
)
SELECT 'who_listed' AS kind, actor, cardinality(names) AS count, names[:200] AS names,
       nullif(greatest(cardinality(names) - 200, 0), 0) AS unlisted
FROM batch, playing
