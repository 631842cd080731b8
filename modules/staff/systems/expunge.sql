WITH attempts AS (
    SELECT actor, character_id AS subject, coalesce(name, game.first_word(text)) AS name,
           CASE WHEN accounts.id IS NULL THEN 'no_such_player'
                WHEN character_id = actor THEN 'not_on_yourself'
                WHEN game.lower(game.after_first_word(text)) <> 'forever' THEN 'expunge_unconfirmed'
           END AS refusal
    FROM batch LEFT JOIN accounts ON game.lower(name) = game.first_word(text)
)
SELECT coalesce(refusal, 'expunged') AS kind, actor, name FROM attempts
UNION ALL
SELECT 'deleting', subject, name FROM attempts WHERE refusal IS NULL
