-- The server asks for the password, and marks the character for deletions_due.sql. With no name, it is the actor.
SELECT 'account_action_requested' AS kind, actor, 'delete_character' AS detail, detail AS name FROM batch
