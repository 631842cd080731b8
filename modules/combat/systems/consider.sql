-- The odds are how many times longer the actor would last than its foe.
SELECT CASE WHEN object = actor THEN 'attacking_self'
            WHEN NOT EXISTS (SELECT FROM health_components WHERE entity_id = object) THEN 'not_fightable'
            ELSE 'considered' END AS kind,
       actor, object, NULL AS text,
       CASE WHEN odds IS NULL OR NOT game.is_creature(object) THEN 'harmless'
            WHEN odds >= 3 THEN 'trivial'
            WHEN odds >= 1.3 THEN 'easy'
            WHEN odds <= 1 / 3.0 THEN 'deadly'
            WHEN odds <= 1 / 1.3 THEN 'hard' END AS variant
FROM batch,
LATERAL (SELECT game.rounds_to_kill(object, actor) / nullif(game.rounds_to_kill(actor, object), 0) AS odds OFFSET 0)
    AS estimate
UNION ALL
SELECT 'type_seen', actor, object, type, NULL FROM batch JOIN type_components ON entity_id = object
