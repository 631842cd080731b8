-- Takes a character out of the world at once, and stops its client from resuming.
WITH revoked AS (
    DELETE FROM engine.resume_tokens USING batch, accounts WHERE character_id = actor AND account_id = accounts.id
)
SELECT DISTINCT unnest(ARRAY['leaving', 'disconnected']) AS kind, actor, 'expelled' AS detail FROM batch
