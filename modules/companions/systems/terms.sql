-- Says whose companion a creature is, or what it would cost.
SELECT 'companion_terms' AS kind, actor, object, owner_id AS target, wage AS amount,
       (wage_every_ms + 59999) / 60000 AS minutes,
       CASE WHEN owner_id = actor THEN 'yours' WHEN owner_id IS NOT NULL THEN 'taken' WHEN wage = 0 THEN 'free' END
           AS variant
FROM batch JOIN companion_components ON entity_id = object LEFT JOIN serving_components USING (entity_id)
WHERE owner_id IS NOT NULL OR wage IS NOT NULL
