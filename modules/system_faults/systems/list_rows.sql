-- A row's text is left out, since it may be what a player said in private.
SELECT 'system_listed' AS kind, batch.actor, listed.*,
       CASE WHEN line IS NULL THEN 'no_rows' WHEN line > 50 THEN 'more_rows' ELSE 'row' END AS variant
FROM batch
LEFT JOIN LATERAL (
    SELECT row_number() OVER (ORDER BY id) AS line, coalesce(nullif(kind, ''), 'due') AS event,
           game.label_for_staff(coalesce(actor, object)) AS subject, game.time_in_words(failed_at) AS at,
           coalesce(error, 'not tried yet') AS error
    FROM world.failed_rows WHERE system = game.lower(game.after_first_word(batch.text))
    ORDER BY id LIMIT 51) AS listed ON true
WHERE game.first_word(batch.text) = 'rows' AND game.after_first_word(batch.text) <> ''
ORDER BY batch.actor, line
