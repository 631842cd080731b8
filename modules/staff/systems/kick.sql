WITH attempts AS (
    SELECT actor, character_id AS subject, coalesce(name, game.first_word(text)) AS name,
           game.after_first_word(text) AS reason,
           CASE WHEN accounts.id IS NULL THEN 'no_such_player'
                WHEN NOT EXISTS (SELECT FROM online_components WHERE entity_id = character_id) THEN 'not_playing'
           END AS refusal
    FROM batch LEFT JOIN accounts ON game.lower(name) = game.first_word(text)
)
SELECT coalesce(refusal, 'kicked') AS kind, actor, name, reason, NULL AS variant FROM attempts
UNION ALL
SELECT 'expelled', subject, name, reason, 'kick' FROM attempts WHERE refusal IS NULL
