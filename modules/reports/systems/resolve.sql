WITH resolved AS (
    UPDATE reports SET resolved_by = staff.name, resolution = game.after_first_word(batch.text)
    FROM batch JOIN accounts AS staff ON character_id = actor
    WHERE reports.id::text = game.first_word(batch.text) AND resolved_by IS NULL
    RETURNING actor, reports.id, account_id, reports.kind AS topic, resolution
),
forgotten AS (
    DELETE FROM reports
    WHERE id IN (SELECT id FROM reports WHERE resolved_by IS NOT NULL ORDER BY id DESC OFFSET 1000)
)
SELECT CASE WHEN resolved.id IS NULL THEN 'report_not_open' ELSE 'report_resolved' END AS kind,
       actor, character_id AS target, resolved.id AS number, topic, resolution
FROM batch LEFT JOIN resolved USING (actor) LEFT JOIN accounts ON accounts.id = account_id
