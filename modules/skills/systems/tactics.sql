-- A creature in a fight now and then uses a skill that is ready, that it can pay for, and that would do some good.
WITH eager AS MATERIALIZED (
    SELECT entity_id AS actor, foe_id, skills, coalesce(mana, 0) AS mana, health < max_health * heals_below AS is_hurt
    FROM (SELECT object AS entity_id FROM batch) AS creatures
    JOIN fighting_components USING (entity_id)
    JOIN skilled_components USING (entity_id)
    JOIN health_components USING (entity_id)
    LEFT JOIN mana_components USING (entity_id), tick
    WHERE game.dice(seed, number, entity_id, 'tactics') < eagerness
)
SELECT DISTINCT ON (actor) 'use' AS kind, true AS issued, actor, recipient AS object, name AS text
FROM eager
CROSS JOIN tick
CROSS JOIN game.repertoire(actor)
JOIN skill_components AS skill USING (name)
JOIN potency_components AS potency USING (entity_id),
LATERAL (SELECT CASE WHEN target IN ('foe', 'foes') THEN foe_id ELSE actor END AS recipient) AS aim,
LATERAL (SELECT ARRAY(SELECT name::text FROM game.active_effects JOIN effect_components ON entity_id = effect_id
                      WHERE bearer_id = recipient) AS borne) AS state
WHERE level <= game.skill_level(actor) AND cost <= eager.mana AND game.is_in_range(actor, recipient, reach)
  AND NOT EXISTS (SELECT FROM game.cooldowns WHERE user_id = actor AND skill_id = entity_id AND ready_ms > now_ms)
  AND (damage > 0 OR (healing > 0 AND is_hurt) OR NOT applies <@ borne OR cures && borne OR effects <> '[]')
ORDER BY actor, healing > 0 AND is_hurt DESC, game.dice(seed, number, actor, name)
