WITH attempts AS (
    SELECT actor, object,
           EXISTS (SELECT FROM accounts WHERE character_id = object)
               OR EXISTS (SELECT FROM player_components WHERE entity_id = object)
               OR game.place_of(object) IS NULL AS is_refused
    FROM batch
),
possessed AS (
    INSERT INTO possessed_components SELECT object, actor FROM attempts WHERE NOT is_refused
    ON CONFLICT (owner_id) DO UPDATE SET entity_id = excluded.entity_id
)
SELECT CASE WHEN is_refused THEN 'cannot_possess' ELSE 'possessed' END AS kind, actor, object FROM attempts
