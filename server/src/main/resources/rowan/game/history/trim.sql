-- Up to 5,000 of the oldest entries go. While the very oldest is still wanted, no other is looked at.
WITH bounds AS MATERIALIZED (
    SELECT oldest.id AS first_id, newest.id - most_entries AS last_surplus_id, cutoff
    FROM game.history_rules,
         (SELECT id, at FROM ownership_changes ORDER BY id LIMIT 1) AS oldest,
         (SELECT id FROM ownership_changes ORDER BY id DESC LIMIT 1) AS newest
    WHERE oldest.at < cutoff OR oldest.id <= newest.id - most_entries
)
DELETE FROM ownership_changes WHERE id = ANY (ARRAY(
    SELECT due.id FROM bounds, LATERAL (
        SELECT id FROM ownership_changes
        WHERE id >= first_id AND id < first_id + 5000 AND (id <= last_surplus_id OR at < cutoff)
        FOR UPDATE SKIP LOCKED) AS due))
