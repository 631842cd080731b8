-- Whoever uses this browser next must not find the character waiting.
WITH revoked AS (
    DELETE FROM engine.resume_tokens USING batch, accounts WHERE character_id = actor AND account_id = accounts.id
)
SELECT 'leaving' AS kind, actor FROM batch
