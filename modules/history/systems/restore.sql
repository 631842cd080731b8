WITH attempts AS MATERIALIZED (
    SELECT actor, character_id, name, number,
           CASE WHEN character_id IS NULL THEN 'no_such_player'
                WHEN number IS NULL THEN 'no_thing_number'
                ELSE game.restore(number, character_id, (SELECT name FROM accounts WHERE character_id = actor))
           END AS refusal
    FROM batch LEFT JOIN accounts ON game.lower(name) = game.first_word(text),
         game.thing_numbered(game.after_first_word(text)) AS number
)
SELECT coalesce(refusal, 'thing_restored') AS kind, actor, CASE WHEN refusal IS NULL THEN character_id END AS target,
       name, number,
       (SELECT thing_name FROM engine.latest_change(number)) AS thing_name
FROM attempts
