WITH attempts AS (
    SELECT actor, character_id AS subject FROM batch LEFT JOIN accounts ON game.lower(name) = game.first_word(text)
),
cleared AS (
    UPDATE short_description_components AS own SET text = NULL FROM attempts
    WHERE entity_id = subject AND own.text IS NOT NULL RETURNING subject
),
ended AS (
    DELETE FROM stances USING attempts WHERE character_id = subject RETURNING subject
)
SELECT CASE WHEN subject IN (TABLE cleared UNION TABLE ended) THEN 'appearance_cleared' ELSE 'no_appearance_to_clear'
       END AS kind, actor, subject AS target
FROM attempts
