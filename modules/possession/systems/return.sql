-- Answers even when nothing is possessed, since the session may not know that plain SQL has deleted the body.
WITH ended AS (
    DELETE FROM possessed_components USING batch WHERE owner_id = actor
)
SELECT unnest(ARRAY['returned', 'look']) AS kind, actor FROM batch
