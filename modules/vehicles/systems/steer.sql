-- Across open country, steering sets a velocity and the motion system does the rest. Anything else is a `go`, which
-- takes the vehicle along, so that whatever guards a portal is asked, and a way that is barred is refused as on foot.
WITH attempts AS MATERIALIZED (
    SELECT actor, text, vehicle, steerer, dx * speed AS dx, dy * speed AS dy,
           CASE WHEN vehicle IS NULL THEN 'not_aboard'
                WHEN steerer <> actor THEN 'not_steering'
                WHEN kind = 'stop' AND EXISTS (SELECT FROM velocity_components AS velocity
                                               WHERE entity_id = vehicle AND (velocity.dx <> 0 OR velocity.dy <> 0))
                    THEN 'stopped'
                WHEN kind = 'stop' THEN 'not_moving'
                WHEN speed > 0 AND (SELECT NOT is_portal AND cause IS NULL FROM game.route(actor, text, NULL))
                    THEN 'steered'
                ELSE 'go'
           END AS outcome
    FROM batch
    CROSS JOIN game.vehicle_of(actor) AS vehicle
    CROSS JOIN LATERAL (SELECT (game.aboard(vehicle))[1] AS steerer) AS helm
    LEFT JOIN driver_components ON entity_id = vehicle
    LEFT JOIN game.directions ON name = text
),
paced AS (
    INSERT INTO velocity_components (entity_id, dx, dy)
    SELECT vehicle, coalesce(dx, 0), coalesce(dy, 0) FROM attempts WHERE outcome IN ('steered', 'stopped')
    ON CONFLICT (entity_id) DO UPDATE SET dx = excluded.dx, dy = excluded.dy
),
braked AS (
    UPDATE acceleration_components SET dx = 0, dy = 0 FROM attempts WHERE entity_id = vehicle AND outcome = 'stopped'
),
-- From the middle of a cell, a diagonal course crosses no cell to either side of it.
centred AS (
    UPDATE position_components SET x = game.cell(x), y = game.cell(y)
    FROM attempts WHERE entity_id = vehicle AND outcome = 'steered' AND dx <> 0 AND dy <> 0
)
SELECT outcome AS kind, actor, CASE WHEN outcome <> 'go' THEN vehicle END AS object,
       CASE outcome WHEN 'not_steering' THEN steerer END AS target, text,
       game.onlookers(actor) AS audience, outcome = 'go' AS issued
FROM attempts
UNION ALL
SELECT 'stepped', rider, game.place_of(vehicle), NULL, NULL, NULL, NULL
FROM attempts, unnest(game.aboard(vehicle)) AS rider WHERE outcome = 'stopped'
