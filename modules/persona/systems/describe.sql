-- Staff who do not type "me" mean a room or a thing, so the line is issued as the builders' verb.
WITH asked AS (
    SELECT kind, actor, words, text,
           words = text AND text <> '' AND (SELECT role <> 'player' FROM accounts WHERE character_id = actor)
               AND game.is_module_on('building') AS is_building
    FROM batch, regexp_replace(text, '^(me|myself)(\s+|$)', '', 'i') AS words
),
written AS (
    INSERT INTO self_descriptions
    SELECT actor, words FROM asked WHERE kind = 'describe_self' AND length(words) BETWEEN 1 AND 500 AND NOT is_building
    ON CONFLICT (character_id) DO UPDATE SET text = excluded.text
),
cleared AS (
    DELETE FROM self_descriptions USING batch WHERE character_id = actor AND kind = 'clear_description'
)
SELECT CASE WHEN is_building THEN 'build_describe' WHEN length(words) > 500 THEN 'too_much_text' ELSE 'self_described'
       END AS kind,
       actor, own_words, CASE WHEN own_words IS NULL THEN 'blank' END AS variant, length(words), 500 AS most,
       is_building AS issued, asked.text
FROM asked
LEFT JOIN self_descriptions AS earlier ON character_id = actor AND kind = 'describe_self',
coalesce(nullif(words, ''), earlier.text) AS own_words
