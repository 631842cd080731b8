-- Up to 5,000 of the oldest entries go.
DELETE FROM ownership_changes WHERE id = ANY (ARRAY(
    SELECT due.id FROM (TABLE engine.history_surplus OFFSET 0) AS surplus, LATERAL (
        SELECT id FROM ownership_changes
        WHERE id >= first_id AND id < first_id + 5000 AND (id <= last_surplus_id OR at < cutoff)
        FOR UPDATE SKIP LOCKED) AS due))
