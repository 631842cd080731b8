-- A small zone is reset at once. A large one is begun, and the timer "due" finishes it and tells who asked.
WITH asked AS MATERIALIZED (
    SELECT actor, zone, CASE WHEN NOT EXISTS (SELECT FROM game.zone_keys(zone)) THEN 'no_such_zone'
                             WHEN NOT game.may_build(actor, zone) THEN 'zone_not_yours' END AS refusal
    FROM batch, coalesce(nullif(text, ''), game.zone_of(game.key_of(game.room_of(actor)))) AS zone
),
zones AS MATERIALIZED (
    SELECT zone, array_agg(actor) AS builders FROM asked WHERE refusal IS NULL GROUP BY zone
)
SELECT coalesce(outcome, 'zone_reset') AS kind, asker AS actor, zone AS text,
       CASE WHEN outcome IS NULL THEN 'begun' END AS variant
FROM zones, tick, game.advance_reset(zone, builders, 200 / (SELECT count(*) FROM zones), now_ms),
     unnest(CASE WHEN outcome IS NULL THEN builders ELSE askers END) AS asker
UNION ALL
SELECT refusal, actor, zone, CASE WHEN zone IS NULL THEN 'here' END FROM asked WHERE refusal IS NOT NULL
