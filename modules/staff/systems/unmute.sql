WITH attempts AS (
    SELECT actor, accounts.id, character_id AS target, coalesce(name, game.first_word(text)) AS name,
           CASE WHEN accounts.id IS NULL THEN 'no_such_player'
                WHEN NOT EXISTS (SELECT FROM mutes_in_force WHERE account_id = accounts.id) THEN 'not_muted'
           END AS refusal
    FROM batch LEFT JOIN accounts ON game.lower(name) = game.first_word(text)
),
lifted AS (
    DELETE FROM mutes USING attempts WHERE account_id = id
)
SELECT coalesce(refusal, 'unmuted') AS kind, actor, target, name FROM attempts
