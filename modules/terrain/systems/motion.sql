-- Moves everything that has a position and a velocity, and accelerates what has an acceleration. In open country, what
-- meets something stops in the last free cell and loses both, so that it costs nothing from then on.
WITH pulse (seconds) AS (
    VALUES (float8 '0.5') -- this system's every_ms
),
movers AS MATERIALIZED (
    SELECT entity_id, own, game.is_country(holder_id) AS is_in_country
    FROM (SELECT object AS entity_id FROM batch) AS restless
    JOIN position_components AS own USING (entity_id)
    WHERE game.vehicle_of(entity_id) IS NULL
    FOR NO KEY UPDATE OF own SKIP LOCKED
),
courses AS MATERIALIZED (
    SELECT movers.*, cause, terrain, obstacle, (old.dx, old.dy) <> (new.dx, new.dy) AS is_accelerated, new.dx, new.dy,
           coalesce(collision.x, aim.x) AS to_x, coalesce(collision.y, aim.y) AS to_y
    FROM movers CROSS JOIN pulse
    LEFT JOIN velocity_components AS velocity USING (entity_id)
    LEFT JOIN acceleration_components AS acceleration USING (entity_id),
    LATERAL (SELECT coalesce(velocity.dx, 0) AS dx, coalesce(velocity.dy, 0) AS dy) AS old,
    LATERAL (SELECT least(greatest(old.dx + coalesce(acceleration.dx, 0) * seconds, -1000), 1000) AS dx,
                    least(greatest(old.dy + coalesce(acceleration.dy, 0) * seconds, -1000), 1000) AS dy) AS new,
    LATERAL (SELECT (own).x + (old.dx + new.dx) / 2 * seconds AS x,
                    (own).y + (old.dy + new.dy) / 2 * seconds AS y) AS aim
    LEFT JOIN LATERAL (SELECT * FROM game.collision(own, aim.x, aim.y) WHERE is_in_country OFFSET 0) AS collision
        ON true
),
moved AS (
    UPDATE position_components AS position SET x = to_x, y = to_y
    FROM courses WHERE position.entity_id = courses.entity_id
),
paced AS (
    INSERT INTO velocity_components (entity_id, dx, dy)
    SELECT entity_id, CASE WHEN cause IS NULL THEN dx ELSE 0 END, CASE WHEN cause IS NULL THEN dy ELSE 0 END
    FROM courses WHERE is_accelerated OR cause IS NOT NULL
    ON CONFLICT (entity_id) DO UPDATE SET dx = excluded.dx, dy = excluded.dy
),
spent AS (
    UPDATE acceleration_components AS acceleration SET dx = 0, dy = 0
    FROM courses WHERE acceleration.entity_id = courses.entity_id AND cause IS NOT NULL
),
travels AS MATERIALIZED (
    SELECT courses.entity_id AS mover, own, cause, terrain, obstacle, sight, (own).holder_id AS place,
           game.cell((own).x) AS from_x, game.cell((own).y) AS from_y, game.cell(to_x) AS x, game.cell(to_y) AS y
    FROM courses JOIN country_components AS country ON country.entity_id = (own).holder_id
    WHERE cause IS NOT NULL OR (game.cell((own).x), game.cell((own).y)) <> (game.cell(to_x), game.cell(to_y))
)
SELECT 'sighted' AS kind, viewer AS actor, mover AS object, NULL::bigint AS target, bearing AS text, variant,
       NULL::bigint[] AS audience
FROM travels, game.sightings(own, x, y)
UNION ALL
SELECT 'collided', NULL, mover, obstacle, terrain, cause,
       ARRAY(SELECT DISTINCT unnest(game.aboard(mover) || CASE WHEN game.is_lit(place)
                                                               THEN game.watchers(place, x, y) END))
FROM travels WHERE cause IS NOT NULL
UNION ALL
-- Players who are carried along get a new map when they stop, and once in each `sight` cells that they travel.
SELECT 'stepped', rider, place, NULL, NULL, NULL, NULL
FROM travels, unnest(game.aboard(mover) || mover) AS rider
WHERE (cause IS NOT NULL OR (from_x / sight, from_y / sight) <> (x / sight, y / sight))
  AND EXISTS (SELECT FROM player_components WHERE entity_id = rider)
