-- The one place where roles are checked. A staff verb is listed here, and in this system's "reads".
WITH staff_verbs (verb, roles) AS (
    VALUES ('reset', ARRAY['builder', 'moderator', 'admin']),
           ('possess', ARRAY['builder', 'moderator', 'admin'])
)
SELECT 'not_allowed' AS kind, actor
FROM batch
WHERE NOT EXISTS (SELECT FROM staff_verbs, accounts WHERE verb = kind AND character_id = actor AND role = ANY (roles))
