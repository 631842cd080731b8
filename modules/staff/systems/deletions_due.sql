-- Those who have given the desk their password for it, or whom an operator has marked.
SELECT 'deleting' AS kind, character_id AS actor
FROM accounts WHERE character_id = ANY (ARRAY(SELECT object FROM batch)) AND is_being_deleted FOR UPDATE SKIP LOCKED
