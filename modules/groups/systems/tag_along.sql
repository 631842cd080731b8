-- Followers who are where their leader was take the same way, if they can. In open country, those who see the leader
-- step towards it. A teleport has no direction, so nobody follows it. Nobody follows a leader, or takes an exit, that
-- they do not perceive.
WITH left_behind AS MATERIALIZED (
    SELECT entity_id AS follower, actor AS leader,
           CASE WHEN kind = 'left' THEN text
                WHEN game.distance(entity_id, actor) <= (SELECT sight FROM country_components WHERE entity_id = object)
                    THEN game.way_towards(entity_id, actor) END AS way
    FROM batch JOIN follower_components ON leader_id = actor
    WHERE (SELECT holder_id FROM position_components WHERE entity_id = follower_components.entity_id) = object
      AND game.perceives(entity_id, actor)
      AND NOT EXISTS (SELECT entity_id FROM game.portal_meant(object, text, NULL) WHERE batch.kind = 'left'
                      EXCEPT
                      SELECT entity_id FROM game.portal_meant(object, text, NULL, follower_components.entity_id))
)
SELECT issued, kind, follower AS actor, CASE WHEN NOT issued THEN leader END AS object, way AS text
FROM left_behind, (VALUES (false, 'tagged_along'), (true, 'go')) AS steps (issued, kind)
WHERE way IS NOT NULL
ORDER BY follower, issued
