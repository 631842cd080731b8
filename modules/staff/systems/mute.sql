WITH attempts AS (
    SELECT actor, accounts.id, character_id AS subject, coalesce(name, game.first_word(text)) AS name,
           game.span_in(length) AS lasts, game.after_first_word(game.after_first_word(text)) AS reason,
           CASE WHEN accounts.id IS NULL THEN 'no_such_player'
                WHEN length <> 'forever' AND game.span_in(length) IS NULL THEN 'no_length'
           END AS refusal
    FROM batch LEFT JOIN accounts ON game.lower(name) = game.first_word(text),
         game.first_word(game.after_first_word(text)) AS length
),
stored AS (
    INSERT INTO mutes (account_id, reason, muted_by, lasts)
    SELECT DISTINCT ON (attempts.id) attempts.id, reason, staff.name, lasts
    FROM attempts JOIN accounts AS staff ON character_id = actor WHERE refusal IS NULL ORDER BY attempts.id, lasts DESC
    ON CONFLICT (account_id) DO UPDATE
    SET reason = excluded.reason, muted_by = excluded.muted_by, starts_at = DEFAULT, lasts = excluded.lasts
)
SELECT coalesce(refusal, 'muted') AS kind, actor, subject AS target, name, reason, game.span_in_words(lasts) AS span
FROM attempts
