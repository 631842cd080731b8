-- The server asks for the password, and marks the account for deletions_due.sql.
SELECT 'account_action_requested' AS kind, actor, 'delete_character' AS detail FROM batch
