WITH attempts AS (
    SELECT actor, object,
           CASE WHEN object = actor OR NOT game.is_creature(object) THEN 'cannot_follow'
                WHEN leader_id = object THEN 'already_following'
           END AS refusal
    FROM batch LEFT JOIN follower_components ON entity_id = actor
),
following AS (
    INSERT INTO follower_components (entity_id, leader_id) SELECT actor, object FROM attempts WHERE refusal IS NULL
    ON CONFLICT (entity_id) DO UPDATE SET leader_id = excluded.leader_id, is_grouped = false
)
SELECT coalesce(refusal, 'followed') AS kind, actor, object, object AS target FROM attempts
