-- Says whose companion a creature is, or what it would cost. An owner who is elsewhere is not named, as that would
-- show the disguise that they are wearing there.
SELECT 'companion_terms' AS kind, actor, object, owner_id AS target, wage AS amount,
       (wage_every_ms + 59999) / 60000 AS minutes,
       CASE WHEN owner_id = actor THEN 'yours' WHEN game.place_of(owner_id) = game.place_of(actor) THEN 'taken'
            WHEN owner_id IS NOT NULL THEN 'left' WHEN wage = 0 THEN 'free' END AS variant
FROM batch JOIN companion_components ON entity_id = object LEFT JOIN serving_components USING (entity_id)
WHERE owner_id IS NOT NULL OR wage IS NOT NULL
