WITH ended AS (
    DELETE FROM absences USING batch WHERE character_id = actor
)
SELECT kind FROM batch WHERE false
