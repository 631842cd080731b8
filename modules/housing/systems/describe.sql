WITH asked AS (
    SELECT actor, character_id AS tenant, length(text),
           CASE WHEN kind = 'describe_home' THEN coalesce(nullif(text, ''), description) END AS own_words
    FROM batch LEFT JOIN tenancies ON character_id = actor
),
written AS (
    UPDATE tenancies SET description = own_words FROM asked WHERE character_id = tenant AND coalesce(length, 0) <= 2000
)
SELECT CASE WHEN tenant IS NULL THEN 'no_home' WHEN length > 2000 THEN 'home_words_too_long' ELSE 'home_described' END
           AS kind,
       actor, own_words, length, CASE WHEN own_words IS NULL THEN 'blank' END AS variant
FROM asked
