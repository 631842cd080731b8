-- A letter from someone since ignored is listed without its words, so that it can still be deleted.
SELECT 'mail_listed' AS kind, actor, rows, CASE WHEN rows IS NULL THEN 'none' END AS variant
FROM tick, batch,
LATERAL (
    SELECT array_agg(game.summary_line(
               letters.number, CASE WHEN NOT is_read THEN '*' END, now_ms - written_ms, game.byline(author_id, author),
               CASE WHEN game.ignores(actor, author_id) THEN '...' ELSE letters.text END
           ) ORDER BY letters.number) AS rows
    FROM letters WHERE character_id = actor
) AS listed
