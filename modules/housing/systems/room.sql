-- Adds to a room's description the tenant's own words, or the offer of a vacant home.
SELECT CASE WHEN character_id IS NULL THEN 'home_offered' ELSE 'home_words_seen' END AS kind, actor, rent AS amount,
       game.rent_span(every_ms) AS period, game.indented_lines(description) AS own_words,
       character_id AS spoken_by
FROM (SELECT actor, bool_and(kind = 'entered') AS is_passing FROM batch GROUP BY actor) AS viewers
JOIN position_components AS own ON own.entity_id = actor
JOIN home_components AS home ON home.entity_id = own.holder_id
LEFT JOIN tenancies ON room_id = home.entity_id
WHERE game.is_lit(home.entity_id) AND NOT (is_passing AND EXISTS (SELECT FROM brief_components WHERE entity_id = actor))
  AND CASE WHEN character_id IS NULL THEN game.is_rentable(home.entity_id) ELSE description IS NOT NULL END
