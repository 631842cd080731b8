-- A thing belongs to the zone of its key or its spawner, or else to the zone that it is in.
WITH attempts AS (
    SELECT actor, object, zone,
           CASE WHEN (SELECT true FROM accounts WHERE character_id = object)
                    OR EXISTS (SELECT FROM player_components WHERE entity_id = object)
                    OR game.dead_owner_of(object) IS NOT NULL
                    OR (game.is_carried_by_a_character(object) AND NOT game.is_within(object, actor))
                    OR game.place_of(object) IS NULL
                    OR NOT game.is_module_on('possession') -- the tick learns of that a moment late
                    THEN 'cannot_possess'
                WHEN NOT game.may_build(actor, zone) THEN 'zone_not_yours'
           END AS refusal
    FROM batch,
    LATERAL (
        SELECT game.zone_of(coalesce(game.key_of(object),
                                     (SELECT game.key_of(spawner_id) FROM spawned_components WHERE entity_id = object),
                                     game.key_of(game.room_of(object)))) AS zone
    ) AS belonging
),
possessed AS (
    INSERT INTO possessed_components SELECT object, actor FROM attempts WHERE refusal IS NULL
    ON CONFLICT (owner_id) DO UPDATE SET entity_id = excluded.entity_id
)
SELECT coalesce(refusal, 'possessed') AS kind, actor, object, coalesce(zone, 'none') AS text FROM attempts
