SELECT 'portions_seen' AS kind, actor, object, portions, NULL AS text, NULL AS variant
FROM batch JOIN eatable_components ON entity_id = object
WHERE portions > 1
UNION ALL
SELECT 'portions_seen', actor, object, portions, liquid,
       CASE WHEN portions = 0 THEN 'dry' WHEN capacity IS NOT NULL THEN 'liquid' END
FROM batch JOIN drinkable_components ON entity_id = object
WHERE portions > 1 OR (capacity IS NOT NULL AND portions IS NOT NULL)
