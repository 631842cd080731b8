CREATE OR REPLACE VIEW world.locks_with_no_key AS
SELECT keys.key, lock.key AS missing_key
FROM lockable_components AS lock JOIN engine.keys USING (entity_id)
WHERE is_locked
  AND NOT EXISTS (SELECT FROM engine.keys AS fitting WHERE fitting.key = lock.key AND fitting.defined_by IS NOT NULL)
  AND entity_id NOT IN (SELECT entity_id FROM engine.triggered_components WHERE component = 'lockable');
