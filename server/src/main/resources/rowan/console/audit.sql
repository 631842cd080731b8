WITH edit AS (
    SELECT asked, result, result ->> 'refused' AS refusal FROM (VALUES (?::jsonb, ?::jsonb)) AS given (asked, result)
),
audited AS (
    INSERT INTO staff_audit (staff, verb, arguments, was_allowed)
    SELECT name, 'console',
           left(concat_ws(' ', asked ->> 'operation', nullif(asked -> 'arguments', '{}'), result ->> 'summary'), 1000),
           coalesce(refusal, '') NOT IN ('not_granted', 'not_buildable')
    FROM edit, accounts WHERE character_id = ?
    RETURNING id, was_allowed
)
INSERT INTO game.audit_failures SELECT id, refusal FROM audited, edit WHERE was_allowed AND refusal IS NOT NULL
