SELECT 'webhooks_listed' AS kind, actor, rows, CASE WHEN rows = '{}' THEN 'none' END AS variant
FROM batch, LATERAL (SELECT ARRAY(
    SELECT CASE WHEN waiting IS NULL THEN format('  %s: no URL', name)
                ELSE format('  %s: %s sent, %s waiting, %s dropped', name, sent, waiting, dropped)
                     || CASE WHEN is_stopped THEN '; stopped' WHEN failures > 0 THEN '; failing' ELSE '' END
                     || coalesce('; last error: ' || last_error, '') END
    FROM webhook_components LEFT JOIN world.endpoints USING (name) ORDER BY name) AS rows) AS listed
