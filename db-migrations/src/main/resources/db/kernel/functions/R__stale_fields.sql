-- Content names a component's fields in JSON, which does not follow when a column is renamed or dropped.
CREATE OR REPLACE VIEW world.stale_fields AS
WITH existing (by_component) AS MATERIALIZED (
    SELECT jsonb_object_agg(name, engine.fields_of(table_name)) FROM components
),
named (key, component, field) AS (
    SELECT keys.key, part.key, jsonb_object_keys(nullif(part.value, 'null'))
    FROM prefab_components JOIN engine.keys USING (entity_id), jsonb_each(prefab_components.components) AS part
    UNION
    SELECT key, step ->> 'component', field
    FROM engine.stored_steps() JOIN engine.keys USING (entity_id),
         LATERAL (SELECT step ->> 'field' UNION ALL SELECT jsonb_object_keys(step -> 'fields')) AS fields (field)
    WHERE step ? 'component' AND field IS NOT NULL
    UNION
    SELECT key, component, field
    FROM engine.definitions JOIN engine.keys USING (key), jsonb_object_keys(fields) AS field, existing
    WHERE defined_by IS NOT NULL AND source NOT LIKE '0 %'
      AND CASE WHEN NOT by_component -> component ? field THEN engine.authored(key, component) ? field END
    UNION
    SELECT table_name, name, unnest(play_fields) FROM components
)
SELECT key, component, field FROM named, existing WHERE (by_component -> component ? field) IS NOT true;
