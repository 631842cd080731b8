SELECT 'switch_seen' AS kind, actor, object, NULL::bigint[] AS audience,
       CASE WHEN light.entity_id IS NULL THEN CASE WHEN is_on THEN 'on' END
            WHEN is_on THEN 'lit' ELSE 'unlit' END AS variant
FROM batch
JOIN switchable_components AS switchable ON switchable.entity_id = object
LEFT JOIN light_components AS light ON light.entity_id = object
WHERE kind = 'examined'
UNION ALL
SELECT DISTINCT 'darkness_fell', NULL::bigint, NULL::bigint, game.listeners(place), NULL
FROM batch JOIN light_components ON entity_id = object, game.place_of(actor) AS place
WHERE kind = 'switched_off' AND NOT game.is_lit(place)
