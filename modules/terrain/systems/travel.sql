-- Steps across open country, and takes portals into and out of it. Whoever steers a vehicle moves that instead.
WITH attempts AS MATERIALIZED (
    SELECT kind, actor, object, text, detail, route.*, vehicle, mover, mover.holder_id AS origin,
           game.cell(mover.x) AS from_x, game.cell(mover.y) AS from_y,
           CASE WHEN vehicle IS NULL THEN actor || game.aboard(actor) ELSE game.aboard(vehicle) END AS party,
           CASE WHEN destination IS NULL AND object IS NOT NULL THEN 'cannot_enter'
                WHEN destination IS NULL AND kind = 'travel_unknown' THEN 'unknown_verb'
                WHEN (game.aboard(vehicle))[1] <> actor THEN 'not_steering'
                WHEN vehicle IN (SELECT actor FROM batch) THEN 'overruled_by_vehicle'
                WHEN destination IS NULL OR cause = 'edge' THEN 'no_exit'
                WHEN cause = 'shut' THEN 'way_shut'
                WHEN cause IS NOT NULL THEN 'hindered'
           END AS refusal
    FROM batch
    CROSS JOIN game.vehicle_of(actor) AS vehicle
    LEFT JOIN position_components AS mover ON entity_id = coalesce(vehicle, actor)
    LEFT JOIN LATERAL (
        SELECT is_portal, direction, back, to_x, to_y, cause, terrain, obstacle,
               CASE WHEN is_portal THEN game.place_for(actor, destination) ELSE destination END AS destination
        FROM game.route(actor, text, object) OFFSET 0) AS route ON true
),
moves AS (
    SELECT * FROM attempts WHERE refusal IS NULL
),
moved AS (
    UPDATE position_components SET holder_id = destination, x = to_x, y = to_y
    FROM moves WHERE entity_id = coalesce(vehicle, actor)
),
halted AS (
    UPDATE velocity_components SET dx = 0, dy = 0 FROM moves WHERE entity_id = vehicle AND (dx <> 0 OR dy <> 0)
),
travellers AS (
    SELECT traveller, moves.* FROM moves, unnest(party) AS traveller
),
crossings AS (
    -- A vehicle is seen to come and go, and those aboard do so silently.
    SELECT coalesce(vehicle, actor) AS traveller, true AS is_seen, * FROM moves WHERE is_portal
    UNION ALL
    SELECT traveller, false, moves.* FROM moves, unnest(party) AS traveller
    WHERE is_portal AND traveller <> coalesce(vehicle, actor)
)
SELECT 'driven' AS kind, actor, vehicle AS object, NULL::bigint AS target, direction AS text, NULL AS detail,
       CASE WHEN NOT EXISTS (SELECT FROM game.directions WHERE name = direction) THEN 'named' END AS variant,
       party AS audience
FROM moves WHERE vehicle IS NOT NULL
UNION ALL
SELECT 'left', traveller, origin, NULL, direction, NULL,
       CASE WHEN NOT game.is_lit(origin) THEN 'unseen'
            ELSE coalesce((SELECT name FROM game.directions WHERE name = direction), 'named') END,
       ARRAY(SELECT viewer FROM unnest(game.watchers(origin, from_x, from_y)) AS viewer
             WHERE is_seen AND viewer <> ALL (party))
FROM crossings
UNION ALL
SELECT 'entered', traveller, destination, NULL, back, NULL,
       CASE WHEN NOT game.is_lit(destination) AND NOT game.sheds_light(party || vehicle) THEN 'unseen'
            ELSE coalesce((SELECT name FROM game.directions WHERE name = back), 'named') END,
       ARRAY(SELECT viewer FROM unnest(game.watchers(destination, to_x, to_y)) AS viewer
             WHERE is_seen AND viewer NOT IN (SELECT traveller FROM travellers))
FROM crossings
UNION ALL
SELECT 'stepped', traveller, origin, NULL, direction, NULL, NULL, NULL FROM travellers WHERE NOT is_portal
UNION ALL
SELECT 'sighted', viewer, coalesce(vehicle, actor), NULL, bearing, NULL, variant, NULL
FROM moves, game.sightings(mover, to_x, to_y)
WHERE NOT is_portal AND viewer NOT IN (SELECT traveller FROM travellers)
UNION ALL
SELECT refusal, actor, CASE refusal WHEN 'not_steering' THEN vehicle ELSE coalesce(obstacle, object) END,
       CASE refusal WHEN 'not_steering' THEN party[1] ELSE vehicle END,
       coalesce(terrain, split_part(text, ' ', 1)), detail,
       CASE WHEN object IS NULL AND text = '' THEN 'unsaid'
            WHEN cause = 'terrain' AND vehicle IS NOT NULL THEN 'vehicle' ELSE cause END,
       NULL
FROM attempts WHERE refusal IS NOT NULL
