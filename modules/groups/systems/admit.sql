WITH attempts AS (
    SELECT actor, object,
           CASE WHEN leader_id IS DISTINCT FROM actor THEN 'not_your_follower'
                WHEN is_grouped THEN 'already_grouped'
                WHEN EXISTS (SELECT FROM follower_components WHERE entity_id = actor AND is_grouped)
                    THEN 'not_the_leader'
                WHEN EXISTS (SELECT FROM follower_components WHERE leader_id = object AND is_grouped)
                    THEN 'leads_a_group'
           END AS refusal
    FROM batch LEFT JOIN follower_components ON entity_id = object
    WHERE object IS NOT NULL
),
admitted AS (
    UPDATE follower_components SET is_grouped = true FROM attempts WHERE entity_id = object AND refusal IS NULL
)
SELECT coalesce(refusal, 'grouped') AS kind, actor, object, object AS target FROM attempts
