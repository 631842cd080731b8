-- In open country a passenger steps off on to the vehicle's own cell, or else the first one beside it that will do.
WITH attempts AS MATERIALIZED (
    SELECT actor, vehicle, footing.x, footing.y, footing.name AS direction, (game.aboard(vehicle))[1] AS steerer,
           CASE WHEN vehicle IS NULL OR vehicle <> object THEN 'not_aboard'
                WHEN footing.x IS NULL THEN 'no_footing' END AS refusal
    FROM batch
    CROSS JOIN game.vehicle_of(actor) AS vehicle
    LEFT JOIN position_components AS own ON entity_id = actor
    LEFT JOIN LATERAL (
        SELECT name, game.cell(own.x) + dx AS x, game.cell(own.y) + dy AS y
        FROM (SELECT name, dx, dy, list_order FROM game.directions WHERE dx IS NOT NULL
              UNION ALL
              SELECT NULL, 0, 0, 0) AS sides
        WHERE NOT game.is_country(holder_id)
           OR NOT EXISTS (SELECT FROM game.hindrance(actor, holder_id, game.cell(own.x) + dx, game.cell(own.y) + dy))
        ORDER BY abs(dx) + abs(dy), list_order
        LIMIT 1
    ) AS footing ON true
),
leavers AS (
    SELECT * FROM attempts WHERE refusal IS NULL
),
unseated AS (
    DELETE FROM passenger_components USING leavers WHERE entity_id = actor
),
moved AS (
    UPDATE position_components SET x = leavers.x, y = leavers.y FROM leavers WHERE entity_id = actor
),
halted AS (
    UPDATE velocity_components SET dx = 0, dy = 0 FROM leavers WHERE entity_id = vehicle AND actor = steerer
)
SELECT coalesce(refusal, 'disembarked') AS kind, actor, vehicle AS object, direction AS text,
       CASE WHEN refusal = 'not_aboard' AND vehicle IS NOT NULL THEN 'other'
            WHEN direction IS NOT NULL THEN 'aside' END AS variant,
       game.onlookers(actor) AS audience
FROM attempts
UNION ALL
SELECT 'helm_passed', heir, vehicle, NULL, NULL, NULL
FROM leavers,
LATERAL (SELECT heir FROM unnest(game.aboard(vehicle)) AS heir
         WHERE heir NOT IN (SELECT actor FROM leavers) LIMIT 1) AS heirs
WHERE actor = steerer
