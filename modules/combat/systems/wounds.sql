-- What a closer look shows of someone's state and weapon. One's own health is in `score`.
SELECT 'wounds_seen' AS kind, actor, object, NULL::bigint AS target,
       CASE WHEN NOT is_creature THEN CASE WHEN share > 0.25 THEN 'damaged' ELSE 'breaking' END
            WHEN share <= 0.25 THEN 'dying'
            WHEN share <= 0.7 THEN 'wounded'
            WHEN share < 1 THEN 'scratched' END AS variant
FROM batch JOIN health_components ON entity_id = object,
     game.is_creature(object) AS is_creature, LATERAL (SELECT health::numeric / max_health AS share) AS remaining
WHERE object <> actor
  AND (share < 1 OR (is_creature AND NOT EXISTS (SELECT FROM player_components WHERE entity_id = object)))
UNION ALL
SELECT 'shield_seen', actor, object, NULL, NULL FROM batch JOIN health_components ON entity_id = object WHERE shield > 0
UNION ALL
SELECT 'weapon_seen', actor, object, weapon_id, CASE WHEN entity_id = actor THEN 'self' END
FROM batch JOIN wielder_components ON entity_id = coalesce(object, actor)
WHERE weapon_id IS NOT NULL AND game.perceives(actor, weapon_id)
