-- Makes characters look as if an earlier server had left them online, so that the link-dead timer handles them.
UPDATE online_components SET epoch = 0
WHERE entity_id = ANY (?) AND leaves_at_ms IS NULL AND epoch > 0
RETURNING entity_id
