WITH attempts AS (
    SELECT actor, character_id AS target, coalesce(name, game.first_word(text)) AS name,
           game.upper(left(word, 1)) || substr(word, 2) AS new_name,
           CASE WHEN accounts.id IS NULL THEN 'no_such_player'
                WHEN word !~ '^[a-z]{2,20}$' THEN 'unfit_name'
                WHEN EXISTS (SELECT FROM reserved_names WHERE reserved_names.name = word)
                     OR (SELECT true FROM accounts AS other WHERE game.lower(other.name) = word) THEN 'name_not_free'
           END AS refusal
    FROM batch LEFT JOIN accounts ON game.lower(name) = game.first_word(text),
         game.lower(game.after_first_word(text)) AS word
),
renamed AS (
    UPDATE accounts SET name = new_name FROM attempts WHERE character_id = target AND refusal IS NULL
    RETURNING target, new_name
),
labelled AS (UPDATE entities SET label = new_name FROM renamed WHERE id = target),
named AS (UPDATE name_components SET name = new_name FROM renamed WHERE entity_id = target),
known AS (UPDATE noun_components SET words = ARRAY[game.lower(new_name)] FROM renamed WHERE entity_id = target)
SELECT coalesce(refusal, 'player_renamed') AS kind, actor, target, name, new_name FROM attempts
