-- The old password ends here, so that whoever has it cannot come back while the server is hashing the new one.
WITH attempts AS (
    SELECT actor, accounts.id, character_id AS subject, coalesce(name, game.first_word(text)) AS name,
           CASE WHEN accounts.id IS NULL THEN 'no_such_player'
                WHEN character_id = ANY (game.account_characters(actor)) THEN 'not_on_yourself'
           END AS refusal
    FROM batch LEFT JOIN accounts ON game.lower(name) = game.first_word(text)
),
locked AS (
    UPDATE accounts SET password_hash = '' FROM attempts WHERE accounts.id = attempts.id AND refusal IS NULL
)
SELECT coalesce(refusal, 'account_action_requested') AS kind, actor, 'reset_password' AS detail,
       id AS account_id, name, NULL AS variant
FROM attempts
UNION ALL
SELECT 'expelled', unnest(game.account_characters(subject)), NULL, NULL, NULL, 'password'
FROM attempts WHERE refusal IS NULL
