WITH attempts AS (
    SELECT actor, accounts.name, board, batch.text AS typed, number, author_id,
           game.byline(author_id, author) AS author, notices.text,
           CASE WHEN board IS NULL THEN 'no_board'
                WHEN batch.text = '' THEN 'notice_unnamed'
                WHEN number IS NULL THEN 'no_such_notice'
                WHEN author_id = actor OR game.is_staff(role) THEN 'unposted'
                ELSE 'notice_not_yours'
           END AS result
    FROM batch
    JOIN accounts ON character_id = actor
    CROSS JOIN game.board_near(actor) AS board
    LEFT JOIN notices ON board_id = board AND number = game.typed_number(batch.text)
),
removed AS (
    DELETE FROM notices USING attempts
    WHERE board_id = board AND notices.number = attempts.number AND result = 'unposted'
),
audited AS (
    INSERT INTO staff_audit (staff, verb, arguments)
    SELECT name, 'unpost', left(author || ': ' || text, 1000) FROM attempts
    WHERE result = 'unposted' AND author_id IS DISTINCT FROM actor
)
SELECT result AS kind, actor, board AS object, author_id AS target, typed AS detail, text, number, author,
       game.onlookers(actor) AS audience
FROM attempts
