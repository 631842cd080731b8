WITH attempts AS (
    SELECT actor, object, portions, liquid, capacity IS NULL AND portions IS NOT NULL AS is_drunk_itself,
           CASE WHEN entity_id IS NULL THEN 'not_drinkable'
                WHEN NOT game.can_reach(actor, object) THEN 'out_of_reach'
                WHEN game.is_shut(object) THEN 'vessel_shut'
                WHEN portions = 0 THEN 'nothing_to_drink'
           END AS refusal
    FROM batch LEFT JOIN drinkable_components ON entity_id = object
),
sipped AS (
    UPDATE drinkable_components SET portions = attempts.portions - 1
    FROM attempts WHERE entity_id = object AND refusal IS NULL AND attempts.portions IS NOT NULL
)
SELECT coalesce(refusal, 'drunk') AS kind, actor, object, liquid AS text,
       CASE WHEN is_drunk_itself THEN CASE WHEN portions > 1 THEN 'part' END
            WHEN portions = 1 THEN 'dry'
            ELSE 'from' END AS variant,
       game.onlookers(actor) AS audience
FROM attempts
UNION ALL
SELECT 'destroyed', actor, object, NULL, NULL, NULL
FROM attempts WHERE CASE WHEN refusal IS NULL AND is_drunk_itself AND portions = 1 THEN game.vanish(object) END
