SELECT CASE WHEN id IS NULL THEN 'audit_empty' ELSE 'audit_entry' END AS kind, actor, game.time_in_words(at) AS at,
       staff, rtrim(verb || ' ' || arguments) AS deed, CASE WHEN NOT was_allowed THEN 'refused' END AS variant
FROM batch LEFT JOIN LATERAL (
    -- A search looks only so far back, since the table is never cut.
    SELECT * FROM (SELECT * FROM staff_audit ORDER BY id DESC LIMIT 10000) AS recent
    WHERE strpos(lower(concat_ws(' ', staff, verb, arguments)), lower(text)) > 0
    ORDER BY id DESC LIMIT 30
) AS entries ON true
ORDER BY id
