-- One's own equipment is listed by slot; that of someone examined, in a sentence.
WITH outfits AS MATERIALIZED (
    SELECT kind, actor, object, worn.*
    FROM batch,
    LATERAL (SELECT array_agg(entity_id ORDER BY slot) AS things, array_agg(slot ORDER BY slot) AS slots
             FROM position_components JOIN wearable_components USING (entity_id)
             WHERE holder_id = coalesce(object, actor) AND is_worn AND game.perceives(actor, entity_id)) AS worn
)
SELECT CASE kind WHEN 'equipment' THEN 'equipment_seen' ELSE 'clothes_seen' END AS kind, actor, object, things,
       NULL AS text, CASE WHEN things IS NULL THEN 'none' WHEN object = actor THEN 'self' END AS variant
FROM outfits WHERE kind = 'equipment' OR things IS NOT NULL
UNION ALL
SELECT 'slot_seen', actor, thing, NULL, slot, NULL
FROM outfits, unnest(things, slots) AS worn (thing, slot) WHERE kind = 'equipment'
