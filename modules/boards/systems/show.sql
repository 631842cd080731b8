SELECT CASE WHEN board IS NULL THEN 'no_board'
            WHEN batch.text = '' THEN 'notices_listed'
            WHEN notices.number IS NULL THEN 'no_such_notice'
            ELSE 'notice_read'
       END AS kind,
       actor, board AS object, batch.text AS detail, rows, CASE WHEN rows IS NULL THEN 'none' END AS variant,
       notices.number, game.byline(author_id, author) AS author, game.short_age(now_ms - written_ms) AS age,
       notices.text
FROM tick
CROSS JOIN batch
CROSS JOIN game.board_near(actor) AS board
CROSS JOIN game.notice_lines(board, actor, now_ms) AS rows
LEFT JOIN notices
    ON board_id = board AND notices.number = game.typed_number(batch.text) AND NOT game.ignores(actor, author_id)
