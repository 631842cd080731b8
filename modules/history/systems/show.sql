-- The first word is a player, a number or a key, and the rest narrow it down. Otherwise all the words are searched for.
WITH asked AS MATERIALIZED (
    SELECT actor, text, player, thing,
           game.lower(CASE WHEN coalesce(player, thing) IS NULL THEN text ELSE game.after_first_word(text) END) AS words
    FROM batch, game.first_word(text) AS word,
         LATERAL (SELECT (SELECT character_id FROM accounts WHERE game.lower(name) = word) AS player,
                         coalesce(game.thing_numbered(word), (SELECT entity_id FROM engine.keys WHERE key = word))
                             AS thing) AS named
)
SELECT CASE WHEN text = '' THEN 'history_of_what' WHEN id IS NULL THEN 'history_empty' ELSE 'ownership_changed' END
           AS kind,
       actor, entries.kind AS variant, game.time_in_words(at) AS at, cause,
       concat(coalesce(thing_name, 'something'), ' #' || thing_id, ', in ' || inside) AS what,
       coalesce(nullif(from_name, ''), 'nobody') AS from_name, coalesce(nullif(to_name, ''), 'nobody') AS to_name
FROM asked LEFT JOIN LATERAL (
    -- Each looks only so far back, so that a search cannot hold up the tick. With = in place of BETWEEN, the
    -- planner may walk the whole table by id.
    SELECT * FROM (
        (SELECT * FROM ownership_changes WHERE from_owner BETWEEN player AND player
         ORDER BY from_owner DESC, id DESC LIMIT 5000)
        UNION ALL
        (SELECT * FROM ownership_changes
         WHERE to_owner BETWEEN player AND player AND from_owner IS DISTINCT FROM player
         ORDER BY to_owner DESC, id DESC LIMIT 5000)
        UNION ALL
        (SELECT * FROM ownership_changes WHERE thing_id BETWEEN thing AND thing AND player IS NULL
         ORDER BY thing_id DESC, id DESC LIMIT 5000)
        UNION ALL
        (SELECT * FROM ownership_changes WHERE coalesce(player, thing) IS NULL ORDER BY id DESC LIMIT 10000)
    ) AS recent
    WHERE text <> '' AND NOT EXISTS (
        SELECT FROM string_to_table(words, ' ') AS word
        WHERE strpos(game.lower(concat_ws(' ', thing_name, kind, from_name, to_name, cause, remains ->> 'key')),
                     word) = 0)
    ORDER BY id DESC LIMIT 30
) AS entries ON true
ORDER BY id
