INSERT INTO staff_audit (staff, verb, arguments, was_allowed)
SELECT name, 'console',
       left(concat_ws(' ', asked ->> 'operation', nullif(asked -> 'arguments', '{}'), result ->> 'summary'),
            1000),
       coalesce(result ->> 'refused', '') NOT IN ('not_granted', 'not_buildable')
FROM (VALUES (?::jsonb, ?::jsonb)) AS edit (asked, result), accounts
WHERE character_id = ?
