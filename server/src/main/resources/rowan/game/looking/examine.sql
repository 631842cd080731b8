SELECT 'examined' AS kind, actor, object, described.text AS description,
       CASE WHEN coalesce(described.text, '') = '' THEN 'plain' END AS variant
FROM batch
LEFT JOIN description_components AS described ON entity_id = object
