-- The difference between two results of definitions.sql.
SELECT CASE WHEN bool_or(component = '' AND earlier.key IS NULL) THEN 'added'
            WHEN bool_or(component = '' AND later.key IS NULL) THEN 'removed'
            ELSE 'changed' END AS kind,
       key,
       CASE WHEN bool_or(component = '') THEN NULL
            WHEN key = 'the start room' THEN 'now ' || min(component) FILTER (WHERE earlier.key IS NULL)
            ELSE string_agg(component, ', ' ORDER BY component) END AS detail
FROM earlier_definitions AS earlier FULL JOIN later_definitions AS later USING (key, component)
WHERE earlier.key IS NULL OR later.key IS NULL OR earlier.fields <> later.fields
GROUP BY key
