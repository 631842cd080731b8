SELECT CASE WHEN is_open THEN 'seen_open' ELSE 'seen_shut' END AS kind, actor, object
FROM batch JOIN openable_components ON entity_id = object
