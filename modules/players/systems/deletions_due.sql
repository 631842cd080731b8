-- Accounts marked for deletion, by their player or by an operator.
SELECT 'deleting' AS kind, character_id AS actor
FROM accounts WHERE character_id = ANY (ARRAY(SELECT object FROM batch)) AND is_being_deleted FOR UPDATE SKIP LOCKED
