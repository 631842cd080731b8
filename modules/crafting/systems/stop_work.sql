WITH stopped AS (DELETE FROM crafting_jobs USING batch WHERE entity_id = actor RETURNING entity_id)
SELECT CASE WHEN actor IN (TABLE stopped) THEN 'job_stopped' ELSE 'not_working' END AS kind, actor FROM batch
