WITH turned AS (
    UPDATE tenancies SET is_locked = kind = 'lock_home' FROM batch WHERE character_id = actor
    RETURNING character_id, room_id, is_locked
)
SELECT CASE is_locked WHEN true THEN 'home_locked' WHEN false THEN 'home_unlocked' ELSE 'no_home' END AS kind,
       actor, room_id AS object
FROM batch LEFT JOIN turned ON character_id = actor
