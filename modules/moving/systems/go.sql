-- Moves each actor through the portal that it means. A sentence with no known verb may be an exit's name.
-- A move that involves open country or a vehicle is passed on to terrain/travel, so that others do not pay for it.
-- While no system answers that, open country is left and entered like any room.
WITH attempts AS (
    SELECT batch.kind, actor, object, text, detail, position.holder_id AS origin,
           destination_id AS destination, direction, back, door_id,
           coalesce(game.is_shut(coalesce(door_id, object)), false) AS is_shut,
           CASE WHEN object IS NOT NULL AND destination_id IS NULL AND game.is_vehicle(object)
                     AND game.is_answered('board') THEN 'board'
                WHEN EXISTS (SELECT FROM country_components WHERE entity_id = ANY (ARRAY[holder_id, destination_id]))
                     OR (EXISTS (SELECT FROM passenger_components)
                         AND (SELECT true FROM passenger_components WHERE entity_id = actor UNION ALL
                              SELECT true FROM passenger_components WHERE vehicle_id = actor LIMIT 1))
                THEN CASE WHEN game.is_answered('travel_go') THEN 'travel_' || batch.kind END END AS passed_on_as
    FROM batch
    LEFT JOIN position_components AS position ON position.entity_id = actor
    LEFT JOIN game.portal_meant(position.holder_id, text, object) ON true
),
moved AS (
    UPDATE position_components SET holder_id = destination
    FROM attempts
    WHERE entity_id = actor AND destination IS NOT NULL AND NOT is_shut AND passed_on_as IS NULL
    RETURNING actor, origin, destination, direction, back
)
SELECT 'left' AS kind, actor, origin AS object, direction AS text, NULL AS detail,
       CASE WHEN NOT is_lit THEN 'unseen' WHEN direction = ANY (game.compass()) THEN direction ELSE 'named' END
           AS variant,
       listeners AS audience, NULL::boolean AS issued
FROM moved, game.company_in(origin)
UNION ALL
SELECT 'entered', actor, destination, back, NULL,
       CASE WHEN NOT is_lit AND NOT game.sheds_light(ARRAY[actor]) THEN 'unseen'
            WHEN back = ANY (game.compass()) THEN back ELSE 'named' END,
       ARRAY(SELECT viewer FROM (SELECT unnest(listeners)) AS here (viewer)
             WHERE viewer NOT IN (SELECT actor FROM moved)),
       NULL
FROM moved, game.company_in(destination)
UNION ALL
SELECT CASE WHEN is_shut THEN 'way_shut'
            WHEN object IS NOT NULL THEN 'cannot_enter'
            WHEN kind <> 'unknown' THEN 'no_exit'
            ELSE 'unknown_verb' END,
       actor, coalesce(door_id, object), split_part(text, ' ', 1), detail,
       CASE WHEN object IS NOT NULL THEN NULL WHEN text = '' THEN 'unsaid'
            WHEN NOT game.is_lit(origin) THEN 'unseen' END,
       NULL, NULL
FROM attempts WHERE (destination IS NULL OR is_shut) AND passed_on_as IS NULL
UNION ALL
SELECT passed_on_as, actor, object, text, detail, NULL, NULL, passed_on_as = 'board'
FROM attempts WHERE passed_on_as IS NOT NULL
