-- "A grey dog" becomes "Fido the grey dog", so that it cannot pass for a person. Its last name stops being a noun.
WITH attempts AS MATERIALIZED (
    SELECT actor, object, called, first_name,
           (SELECT game.fold(split_part(name, ' ', 1)) FROM name_components
            WHERE entity_id = object AND name <> first_name) AS last_called,
           CASE WHEN owner_id IS DISTINCT FROM actor THEN 'not_your_companion'
                WHEN first_name !~ '^(an?|the) ' THEN 'has_own_name'
                WHEN text !~ '^[[:alpha:]]{2,20}$' OR game.lower(text) IN ('all', 'everyone', 'followers')
                     OR EXISTS (SELECT FROM accounts WHERE game.lower(name) = game.lower(text))
                     OR EXISTS (SELECT FROM reserved_names WHERE name = game.lower(text))
                    THEN 'bad_companion_name' END AS refusal
    FROM batch LEFT JOIN serving_components ON entity_id = object,
         concat(game.upper(left(text, 1)), substr(text, 2)) AS called
),
named AS (
    UPDATE name_components SET name = left(regexp_replace(first_name, '^\w+', called || ' the'), 200)
    FROM attempts WHERE entity_id = object AND refusal IS NULL
),
nouns AS (
    UPDATE noun_components
    SET words = CASE WHEN words[cardinality(words)] = last_called THEN trim_array(words, 1) ELSE words END
                || game.fold(called)
    FROM attempts WHERE entity_id = object AND refusal IS NULL
)
SELECT coalesce(refusal, 'companion_named') AS kind, actor, object FROM attempts
