-- One key: each component as it is defined and as it is now, with keys in place of ids.
-- Outside the builder's zones it shows only what players see, as `inspect` does.
WITH chosen AS (
    SELECT key, entity_id, defined_by, game.may_build(builder, key) AS is_mine
    FROM request JOIN engine.keys ON key = asked ->> 'key' WHERE defined_by IS NOT NULL
),
live AS (
    SELECT component,
           (SELECT coalesce(jsonb_object_agg(field, CASE
                       WHEN field LIKE '%\_id' AND jsonb_typeof(value) = 'number' THEN to_jsonb(coalesce(
                           (SELECT key FROM engine.keys WHERE entity_id = value::bigint),
                           (SELECT name FROM name_components WHERE entity_id = value::bigint),
                           '#' || value::text))
                       ELSE value END), '{}')
            FROM jsonb_each(fields) AS stored (field, value)) AS fields
    FROM engine.component_rows WHERE entity_id = (SELECT entity_id FROM chosen)
      AND ((SELECT is_mine FROM chosen) OR component IN ('room', 'name', 'description'))
),
defined AS (
    SELECT component, fields
    FROM (SELECT DISTINCT key, component FROM chosen JOIN engine.definitions USING (key) WHERE is_mine) AS said,
         engine.authored(key, component) AS fields
    WHERE fields IS NOT NULL
)
SELECT jsonb_build_object(
    'key', key,
    'version', CASE WHEN is_mine THEN engine.version_of(key) END,
    'is_mine', is_mine,
    'exists', entity_id IS NOT NULL,
    'source', nullif(engine.source_name(defined_by), engine.source_name('9 live')),
    'live', (SELECT coalesce(jsonb_object_agg(component, fields), '{}') FROM live),
    'defined', (SELECT coalesce(jsonb_object_agg(component, fields), '{}') FROM defined),
    'contents', (SELECT coalesce(jsonb_agg(held), '[]')
                 FROM (SELECT keys.key, name
                       FROM position_components JOIN engine.keys USING (entity_id)
                       LEFT JOIN name_components USING (entity_id)
                       WHERE holder_id = chosen.entity_id AND is_mine ORDER BY keys.key LIMIT 100) AS held))
FROM chosen
