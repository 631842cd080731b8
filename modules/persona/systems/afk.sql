WITH attempts AS (
    SELECT actor, text,
           CASE WHEN length(text) > 100 THEN 'too_much_text'
                WHEN text = '' AND character_id IS NOT NULL THEN 'came_back'
                ELSE 'went_away'
           END AS result
    FROM batch LEFT JOIN absences ON character_id = actor
),
begun AS (
    INSERT INTO absences SELECT actor, nullif(text, '') FROM attempts WHERE result = 'went_away'
    ON CONFLICT (character_id) DO UPDATE SET reason = excluded.reason
),
ended AS (
    DELETE FROM absences USING attempts WHERE character_id = actor AND result = 'came_back'
)
SELECT result AS kind, actor, length(text), 100 AS most FROM attempts
