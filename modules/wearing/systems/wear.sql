WITH attempts AS (
    SELECT actor, object, rival,
           CASE WHEN slot IS NULL THEN 'not_wearable'
                WHEN game.place_of(object) IS DISTINCT FROM actor THEN 'not_held'
                WHEN is_worn THEN 'already_worn'
                WHEN rival IS NOT NULL THEN 'slot_taken'
           END AS refusal
    FROM batch
    LEFT JOIN wearable_components AS wanted ON entity_id = object,
    LATERAL (SELECT min(entity_id) AS rival
             FROM position_components JOIN wearable_components AS other USING (entity_id)
             WHERE holder_id = actor AND other.is_worn AND other.slot = wanted.slot) AS in_the_slot
),
worn AS (
    UPDATE wearable_components SET is_worn = true FROM attempts WHERE entity_id = object AND refusal IS NULL
)
SELECT coalesce(refusal, 'worn') AS kind, actor, object, rival AS target, game.onlookers(actor) AS audience
FROM attempts
