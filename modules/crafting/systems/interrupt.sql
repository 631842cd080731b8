DELETE FROM crafting_jobs
WHERE entity_id = ANY (ARRAY(SELECT actor FROM batch UNION SELECT object FROM batch))
RETURNING 'job_stopped' AS kind, entity_id AS actor
