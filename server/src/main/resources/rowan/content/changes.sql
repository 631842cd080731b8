-- The difference between two results of definitions.sql. A key whose entity has another key now has been renamed.
WITH renamed AS (
    SELECT earlier.key AS old_key, later.key AS new_key
    FROM earlier_definitions AS earlier JOIN later_definitions AS later USING (component, fields)
    WHERE component = '' AND jsonb_typeof(fields) = 'number' AND earlier.key <> later.key
),
earlier AS (
    SELECT coalesce(new_key, key) AS key, component, fields
    FROM earlier_definitions LEFT JOIN renamed ON old_key = key
)
SELECT 'renamed' AS kind, old_key AS key, 'to ' || new_key AS detail FROM renamed
UNION ALL
SELECT CASE WHEN bool_or(component = '' AND earlier.key IS NULL) THEN 'added'
            WHEN bool_or(component = '' AND later.key IS NULL) THEN 'removed'
            ELSE 'changed' END AS kind,
       key,
       CASE WHEN bool_or(component = '') THEN NULL
            WHEN key = 'the start room' THEN 'now ' || min(component) FILTER (WHERE earlier.key IS NULL)
            ELSE string_agg(component, ', ' ORDER BY component) END AS detail
FROM earlier FULL JOIN later_definitions AS later USING (key, component)
WHERE earlier.key IS NULL OR later.key IS NULL OR (component <> '' AND earlier.fields <> later.fields)
GROUP BY key
