WITH attempts AS (
    SELECT actor, character_id AS target, coalesce(name, game.first_word(text)) AS name, new_role,
           CASE WHEN accounts.id IS NULL THEN 'no_such_player'
                WHEN character_id = actor THEN 'not_on_yourself'
                WHEN game.rank_of(new_role) IS NULL THEN 'no_such_role'
           END AS refusal
    FROM batch LEFT JOIN accounts ON game.lower(name) = game.first_word(text),
         game.lower(game.after_first_word(text)) AS new_role
),
granted AS (
    UPDATE accounts SET role = new_role FROM attempts WHERE character_id = target AND refusal IS NULL
)
SELECT coalesce(refusal, 'role_granted') AS kind, actor, target, name, new_role AS role FROM attempts
UNION ALL
SELECT 'demoted', target, NULL, NULL, NULL FROM attempts JOIN possessed_components ON owner_id = target
WHERE refusal IS NULL AND new_role = 'player'
