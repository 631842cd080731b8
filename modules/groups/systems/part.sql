-- Either side can end it: the follower by `unfollow`, the leader by `dismiss` or `disband`.
WITH attempts AS (
    SELECT kind, actor, object, entity_id AS follower
    FROM batch
    LEFT JOIN follower_components ON entity_id = coalesce(object, actor) AND (kind = 'unfollow' OR leader_id = actor)
    WHERE kind <> 'disband'
    UNION ALL
    SELECT kind, actor, NULL, entity_id
    FROM batch LEFT JOIN follower_components ON leader_id = actor WHERE kind = 'disband'
),
parted AS (
    DELETE FROM follower_components USING attempts WHERE entity_id = follower RETURNING follower, leader_id
)
SELECT 'unfollowed' AS kind, follower AS actor, NULL::bigint AS object, leader_id AS target FROM parted
UNION ALL
SELECT CASE kind WHEN 'unfollow' THEN 'not_following' WHEN 'disband' THEN 'no_followers' ELSE 'not_your_follower' END,
       actor, object, NULL
FROM attempts WHERE follower IS NULL
