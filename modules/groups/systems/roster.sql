WITH groups AS MATERIALIZED (
    SELECT actor, ARRAY(SELECT member FROM game.group_of(actor) LIMIT 100) AS members FROM batch WHERE object IS NULL
)
SELECT 'group_seen' AS kind, actor, CASE WHEN cardinality(members) = 1 THEN 'none' END AS variant,
       NULL AS name, NULL::integer AS level, NULL::integer AS health, NULL::integer AS max_health
FROM groups
UNION ALL
SELECT 'member_seen', actor, NULL, seen.name, coalesce(level, 1), coalesce(health, 0), coalesce(max_health, 0)
FROM groups, unnest(members) AS member (entity_id)
CROSS JOIN game.name_for(actor, member.entity_id) AS seen (name)
LEFT JOIN level_components USING (entity_id)
LEFT JOIN health_components USING (entity_id)
WHERE cardinality(members) > 1 AND seen.name IS NOT NULL
