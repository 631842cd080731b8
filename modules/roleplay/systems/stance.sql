WITH attempts AS (
    SELECT actor, words, game.place_of(actor) AS here,
           CASE WHEN words = '' OR game.place_of(actor) IS NULL THEN 'stance_ended'
                WHEN length(words) > 100 THEN 'stance_too_long' ELSE 'stance_set' END AS result
    FROM batch, regexp_replace(text, '^is\s+|[.\s]+$', '', 'g') AS words
),
taken AS (
    INSERT INTO stances SELECT actor, here, words FROM attempts WHERE result = 'stance_set'
    ON CONFLICT (character_id) DO UPDATE SET place = excluded.place, words = excluded.words
),
ended AS (
    DELETE FROM stances USING attempts WHERE character_id = actor AND result = 'stance_ended'
)
SELECT result AS kind, actor, words AS text FROM attempts
