WITH asked AS MATERIALIZED (
    SELECT actor, coalesce(nullif(text, ''), game.zone_of(game.key_of(game.room_of(actor)))) AS zone FROM batch
),
results AS MATERIALIZED (
    SELECT zone, CASE WHEN NOT EXISTS (SELECT FROM game.zone_keys(zone)) THEN 'no_such_zone'
                      WHEN game.try_reset(zone) THEN 'zone_reset'
                      ELSE 'reset_failed' END AS kind
    FROM (SELECT DISTINCT zone FROM asked) AS zones
)
SELECT kind, actor, asked.zone AS text, CASE WHEN asked.zone IS NULL THEN 'here' END AS variant
FROM asked JOIN results ON results.zone IS NOT DISTINCT FROM asked.zone
