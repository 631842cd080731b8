WITH written AS (
    INSERT INTO self_descriptions
    SELECT actor, text FROM batch WHERE kind = 'describe_self' AND length(text) BETWEEN 1 AND 500
    ON CONFLICT (character_id) DO UPDATE SET text = excluded.text
),
cleared AS (
    DELETE FROM self_descriptions USING batch WHERE character_id = actor AND kind = 'clear_description'
)
SELECT CASE WHEN length(batch.text) > 500 THEN 'too_much_text' ELSE 'self_described' END AS kind,
       actor, own_words, CASE WHEN own_words IS NULL THEN 'blank' END AS variant, length(batch.text), 500 AS most
FROM batch
LEFT JOIN self_descriptions AS earlier ON character_id = actor AND kind = 'describe_self',
coalesce(nullif(batch.text, ''), earlier.text) AS own_words
