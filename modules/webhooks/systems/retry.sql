SELECT CASE WHEN known.name IS NULL THEN 'no_such_webhook' ELSE 'webhook_retried' END AS kind, actor,
       CASE WHEN known.name IS NOT NULL THEN world.retry_endpoint(known.name) END AS text
FROM batch LEFT JOIN world.endpoints AS known ON known.name = game.lower(text)
