WITH packs AS MATERIALIZED (
    SELECT actor, game.perceived(actor, things) AS things, game.perceived(actor, worn) AS worn,
           ARRAY(SELECT entity_id FROM game.with_contents(ARRAY[actor])) AS everything
    FROM batch,
    LATERAL (
        SELECT array_agg(entity_id ORDER BY entity_id) FILTER (WHERE is_worn IS NOT true) AS things,
               array_agg(entity_id ORDER BY entity_id) FILTER (WHERE is_worn) AS worn
        FROM position_components JOIN name_components USING (entity_id) LEFT JOIN wearable_components USING (entity_id)
        WHERE holder_id = actor
    ) AS held
)
SELECT 'inventory_seen' AS kind, CASE WHEN coalesce(things, '{}') = '{}' THEN 'empty' END AS variant,
       actor, NULL::bigint[] AS audience, NULL::bigint AS object, things, worn,
       (SELECT nullif(coins, 0) FROM purse_components
        WHERE entity_id = actor AND (SELECT game.is_module_on('coins'))) AS coins,
       everything AS watched_things, everything AS perceived_ids
FROM packs
UNION ALL
SELECT 'contents_seen', CASE WHEN is_surface THEN 'on' END, NULL, ARRAY[actor], holder, shown.things, NULL, NULL, NULL,
       NULL
FROM packs, game.contents_shown(packs.things || worn, actor) AS shown
WHERE packs.things || worn IS NOT NULL
