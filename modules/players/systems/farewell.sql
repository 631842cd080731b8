SELECT 'expelled' AS kind, actor, 'deletion' AS variant, NULL::bigint[] AS audience FROM batch
UNION ALL
SELECT 'belongings_left', actor, NULL, game.watchers(game.whereabouts(actor), game.cell(x), game.cell(y))
FROM batch JOIN position_components ON entity_id = actor
WHERE EXISTS (SELECT FROM position_components AS held WHERE held.holder_id = actor)
