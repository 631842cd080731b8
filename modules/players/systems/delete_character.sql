-- The server asks for the password, and marks the account for deletions_due.sql.
SELECT 'errand' AS kind, actor, 'delete_character' AS detail FROM batch
