-- The first 20 of the others in sight, or that of the one who is examined.
SELECT 'stance_seen' AS kind, actor, character_id AS object, words, character_id AS spoken_by
FROM (SELECT DISTINCT actor, CASE kind WHEN 'examined' THEN object END AS examined FROM batch) AS viewers,
     game.place_of(actor) AS here,
LATERAL (SELECT character_id, words FROM stances
         WHERE place = here AND game.place_of(character_id) = here AND character_id <> actor
           AND character_id = coalesce(examined, character_id) AND game.is_lit(here)
           AND game.can_reach(actor, character_id)
         ORDER BY character_id LIMIT 20) AS shown
