WITH attempts AS (
    SELECT actor, batch.text AS typed, letter.*,
           CASE WHEN batch.text = '' AND kind = 'delete_mail' THEN 'letter_unnamed'
                WHEN number IS NULL THEN CASE WHEN batch.text = '' THEN 'no_unread_mail' ELSE 'no_such_letter' END
                WHEN kind = 'read_mail' THEN 'mail_read'
                ELSE 'mail_deleted'
           END AS result
    FROM batch
    LEFT JOIN LATERAL (
        SELECT number, game.byline(author_id, author) AS author, letters.text, written_ms FROM letters
        WHERE character_id = actor
          AND CASE WHEN batch.text = '' THEN NOT is_read AND NOT game.ignores(actor, author_id)
                   ELSE number = game.typed_number(batch.text) END
        ORDER BY number LIMIT 1) AS letter ON true
),
marked AS (
    UPDATE letters SET is_read = true FROM attempts
    WHERE character_id = actor AND letters.number = attempts.number AND result = 'mail_read' AND NOT is_read
),
deleted AS (
    DELETE FROM letters USING attempts
    WHERE character_id = actor AND letters.number = attempts.number AND result = 'mail_deleted'
)
SELECT result AS kind, actor, typed AS detail, attempts.number, author, text, game.short_age(now_ms - written_ms) AS age
FROM attempts, tick
