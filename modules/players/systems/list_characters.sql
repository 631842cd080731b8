-- A bare `characters` is read as a command that lacks its name, so an operator's verb of that word still wins.
SELECT 'players.characters_listed' AS kind, actor, cardinality(names) AS count, names,
       (SELECT name FROM accounts WHERE character_id = actor) AS name,
       (SELECT most_characters FROM game.account_limits WHERE only_row) AS most
FROM batch,
     LATERAL (SELECT array_agg(own.name ORDER BY own.id) AS names FROM accounts AS own
              WHERE own.character_id = ANY (game.account_characters(actor)) AND NOT own.is_being_deleted) AS listed
WHERE kind = 'players.list_characters' OR detail = ''
