-- The desk asks for the password, and marks the account for staff/deletions_due.
SELECT 'errand' AS kind, actor, 'delete_character' AS detail FROM batch
