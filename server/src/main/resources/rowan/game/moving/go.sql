-- Moves each actor through the portal that it named. A sentence with no known verb may be an exit's name.
WITH attempts AS (
    SELECT batch.kind, actor, text, detail, position.holder_id AS origin, portal.*
    FROM batch
    LEFT JOIN position_components AS position ON position.entity_id = actor
    LEFT JOIN LATERAL (
        SELECT destination_id AS destination, direction, back
        FROM portal_components
        WHERE room_id = position.holder_id AND is_enabled
          AND (direction = text OR text IN (game.fold(direction), 'the ' || game.fold(direction)))
        LIMIT 1
    ) AS portal ON true
),
moved AS (
    UPDATE position_components SET holder_id = destination
    FROM attempts
    WHERE entity_id = actor AND destination IS NOT NULL
    RETURNING actor, origin, destination, direction, back
)
SELECT 'left' AS kind, actor, origin AS object, direction AS text, NULL AS detail,
       coalesce(known.name, 'named') AS variant, game.onlookers(origin) AS audience
FROM moved LEFT JOIN game.directions AS known ON known.name = direction
UNION ALL
SELECT 'entered', actor, destination, known.name, NULL, coalesce(known.name, 'named'),
       ARRAY(SELECT viewer FROM unnest(game.onlookers(destination)) AS viewer
             WHERE viewer NOT IN (SELECT actor FROM moved))
FROM moved LEFT JOIN game.directions AS known ON known.name = back
UNION ALL
SELECT CASE kind WHEN 'go' THEN 'no_exit' ELSE 'unknown_verb' END, actor, NULL, split_part(text, ' ', 1), detail,
       CASE text WHEN '' THEN 'unsaid' END, NULL
FROM attempts WHERE destination IS NULL
