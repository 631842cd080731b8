WITH attempts AS (
    SELECT actor, object, target, source.liquid, least(vessel.capacity - vessel.portions, source.portions) AS poured,
           CASE WHEN vessel.capacity IS NULL THEN 'not_a_vessel'
                WHEN object = target THEN 'filled_from_itself'
                WHEN source.entity_id IS NULL
                     OR (source.capacity IS NULL AND source.portions IS NOT NULL) THEN 'not_a_source'
                WHEN game.place_of(object) IS DISTINCT FROM actor THEN 'not_held'
                WHEN NOT game.can_reach(actor, target) THEN 'target_out_of_reach'
                WHEN game.is_shut(object) THEN 'vessel_shut'
                WHEN game.is_shut(target) THEN 'container_shut'
                WHEN source.portions = 0 THEN 'source_dry'
                WHEN vessel.portions > 0 AND vessel.liquid <> source.liquid THEN 'would_mix'
                WHEN coalesce(vessel.portions >= vessel.capacity, true) THEN 'already_full'
           END AS refusal
    FROM batch
    LEFT JOIN drinkable_components AS vessel ON vessel.entity_id = object
    LEFT JOIN drinkable_components AS source ON source.entity_id = target
),
filled AS (
    UPDATE drinkable_components SET portions = portions + poured, liquid = attempts.liquid
    FROM attempts WHERE entity_id = object AND refusal IS NULL
),
drawn AS (
    UPDATE drinkable_components SET portions = portions - poured
    FROM attempts WHERE entity_id = target AND refusal IS NULL AND portions IS NOT NULL
)
SELECT coalesce(refusal, 'filled') AS kind, actor, object, target, liquid AS text, game.onlookers(actor) AS audience
FROM attempts
