WITH asked AS MATERIALIZED (
    SELECT actor, coalesce(nullif(text, ''), game.zone_of(game.key_of(game.room_of(actor)))) AS zone FROM batch
),
allowed AS MATERIALIZED (
    SELECT * FROM asked WHERE game.may_build(actor, zone) OR NOT EXISTS (SELECT FROM game.zone_keys(zone))
),
results AS MATERIALIZED (
    SELECT zone, CASE WHEN NOT EXISTS (SELECT FROM game.zone_keys(zone)) THEN 'no_such_zone'
                      WHEN game.try_reset(zone) THEN 'zone_reset'
                      ELSE 'reset_failed' END AS kind
    FROM (SELECT DISTINCT zone FROM allowed) AS zones
)
SELECT kind, actor, allowed.zone AS text, CASE WHEN allowed.zone IS NULL THEN 'here' END AS variant
FROM allowed JOIN results ON results.zone IS NOT DISTINCT FROM allowed.zone
UNION ALL
SELECT 'zone_not_yours', actor, zone, NULL FROM (TABLE asked EXCEPT TABLE allowed) AS refused
