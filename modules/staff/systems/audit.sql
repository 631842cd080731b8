SELECT CASE WHEN id IS NULL THEN 'audit_empty' ELSE 'audit_entry' END AS kind, actor, game.time_in_words(at) AS at,
       staff, rtrim(verb || ' ' || arguments) AS deed, replace(failure.refusal, '_', ' ') AS why,
       CASE WHEN NOT was_allowed THEN 'refused' WHEN failure.refusal IS NOT NULL THEN 'failed' END AS variant
FROM batch LEFT JOIN LATERAL (
    -- A search looks only so far back, since the table is never cut.
    SELECT * FROM (SELECT * FROM staff_audit ORDER BY id DESC LIMIT 10000) AS recent
    WHERE strpos(game.lower(concat_ws(' ', staff, verb, arguments)), game.lower(text)) > 0
    ORDER BY id DESC LIMIT 30
) AS entries ON true
CROSS JOIN LATERAL (SELECT (SELECT refusal FROM game.audit_failures WHERE audit_id = id)) AS failure (refusal)
ORDER BY id
