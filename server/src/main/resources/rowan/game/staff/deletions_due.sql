-- Those who have given the desk their password for it, or whom an operator has marked.
SELECT 'deleting' AS kind, character_id AS actor FROM accounts WHERE is_being_deleted LIMIT 20 FOR UPDATE SKIP LOCKED
