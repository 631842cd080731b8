SELECT CASE WHEN accounts.id IS NULL THEN 'no_such_player' ELSE 'account_shown' END AS kind, actor,
       coalesce(name, game.first_word(text)) AS name, role, game.time_in_words(created_at) AS created,
       host(last_address) AS address, game.key_of(game.room_of(game.whereabouts(character_id))) AS place,
       ARRAY(SELECT other.name FROM accounts AS other
             WHERE other.last_address = accounts.last_address AND other.id <> accounts.id
             ORDER BY other.name LIMIT 20) AS neighbours,
       ARRAY(SELECT other.name FROM accounts AS other
             WHERE other.id = ANY (engine.linked_accounts(accounts.id)) ORDER BY other.name) AS other_characters
FROM batch LEFT JOIN accounts ON game.lower(name) = game.first_word(text)
