SELECT 'stealth_seen' AS kind, actor, state AS variant
FROM batch,
LATERAL (SELECT 'hiding' FROM concealed_components WHERE entity_id = actor
         UNION ALL SELECT 'sneaking' FROM sneaking_components WHERE entity_id = actor
         UNION ALL SELECT 'invisible' FROM invisible_components WHERE entity_id = actor
         UNION ALL SELECT 'second_sight' FROM second_sight_components WHERE entity_id = actor) AS states (state)
