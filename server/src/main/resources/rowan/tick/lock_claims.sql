-- Locks the claimed things without waiting, and returns those that another transaction holds.
SELECT entity_id
FROM unnest(?::bigint[]) AS claims (entity_id)
WHERE NOT EXISTS (SELECT FROM position_components
                  WHERE entity_id = claims.entity_id FOR NO KEY UPDATE SKIP LOCKED)
  AND EXISTS (SELECT FROM position_components WHERE entity_id = claims.entity_id)
