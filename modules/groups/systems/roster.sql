WITH groups AS MATERIALIZED (
    SELECT actor, ARRAY(SELECT member FROM game.group_of(actor) LIMIT 100) AS members FROM batch WHERE object IS NULL
)
SELECT 'group_seen' AS kind, actor, CASE WHEN cardinality(members) = 1 THEN 'none' END AS variant,
       NULL AS name, NULL::integer AS level, NULL::integer AS health, NULL::integer AS max_health
FROM groups
UNION ALL
SELECT 'member_seen', actor, CASE WHEN is_unknown THEN 'elsewhere' END, CASE WHEN NOT is_unknown THEN seen.name END,
       coalesce(level, 1), coalesce(health, 0), coalesce(max_health, 0)
FROM groups, unnest(members) AS member (entity_id)
CROSS JOIN game.name_for(actor, member.entity_id) AS seen (name)
-- How a member looks, as in a disguise, can be seen only by those who are there.
CROSS JOIN LATERAL (SELECT game.room_of(member.entity_id) IS DISTINCT FROM game.room_of(actor) AND seen.name <> (
    SELECT own.name FROM name_components AS own WHERE own.entity_id = member.entity_id)) AS afar (is_unknown)
LEFT JOIN level_components USING (entity_id)
LEFT JOIN health_components USING (entity_id)
WHERE cardinality(members) > 1 AND seen.name IS NOT NULL
