-- A language is meant by its name or the start of a word of it. Only those that the speaker knows count.
WITH attempts AS MATERIALIZED (
    SELECT actor, text, tongue, language,
           CASE WHEN text = '' THEN 'languages'
                WHEN tongue IS NOT NULL OR text IN ('plainly', 'plain', 'normally', 'common') THEN 'language_chosen'
                ELSE 'unknown_language' END AS result
    FROM batch LEFT JOIN LATERAL (
        SELECT entity_id AS tongue, name AS language FROM game.languages_of(actor)
        WHERE strpos(' ' || game.fold(name), ' ' || nullif(game.fold(text), '')) > 0
        ORDER BY game.fold(name) <> game.fold(text), game.fold(name) LIMIT 1) AS meant ON true
),
chosen AS (
    INSERT INTO spoken_languages SELECT actor, tongue FROM attempts WHERE tongue IS NOT NULL
    ON CONFLICT (entity_id) DO UPDATE SET language_id = excluded.language_id
),
dropped AS (
    DELETE FROM spoken_languages USING attempts
    WHERE entity_id = actor AND result = 'language_chosen' AND tongue IS NULL
)
SELECT result AS kind, actor, text, language, CASE WHEN tongue IS NULL THEN 'plain' END AS variant,
       result = 'languages' AS issued
FROM attempts
