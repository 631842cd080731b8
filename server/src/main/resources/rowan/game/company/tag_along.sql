-- Followers who are where their leader was take the same way, if they can. Nobody follows one who is spirited away.
WITH left_behind AS MATERIALIZED (
    SELECT entity_id AS follower, actor AS leader, text AS way
    FROM batch JOIN follower_components ON leader_id = actor
    WHERE text IS NOT NULL AND (SELECT holder_id FROM position_components
                                WHERE entity_id = follower_components.entity_id) = object
)
SELECT issued, kind, follower AS actor, CASE WHEN NOT issued THEN leader END AS object, way AS text
FROM left_behind, (VALUES (false, 'tagged_along'), (true, 'go')) AS steps (issued, kind)
ORDER BY follower, issued
