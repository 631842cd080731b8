-- Other features add their own lines to the event: whether it is open, what it holds, what it wears.
SELECT 'examined' AS kind, actor, object, description, CASE WHEN description IS NULL THEN 'plain' END AS variant
FROM batch,
LATERAL (
    SELECT coalesce((SELECT nullif(text, '') FROM description_components WHERE entity_id = object),
                    (SELECT nullif(text, '') FROM readable_components WHERE entity_id = object),
                    (SELECT nullif(text, '') FROM notable_components WHERE entity_id = object)) AS description
) AS described
