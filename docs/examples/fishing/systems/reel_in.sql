DELETE FROM angler_components USING batch WHERE entity_id = actor
RETURNING 'reeled_in' AS kind, actor
