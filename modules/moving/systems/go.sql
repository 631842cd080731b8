-- Moves each actor through the portal that it means. A sentence with no known verb may be an exit's name.
-- An open way between two rooms needs no more than this statement. A move that involves open country or a vehicle is
-- passed on to terrain/travel, so that others do not pay for it.
WITH attempts AS (
    SELECT actor, object, text, detail, holder_id AS origin, direction, back, door_id,
           CASE WHEN EXISTS (SELECT FROM game.zone_copies) THEN game.place_for(actor, destination_id)
                ELSE destination_id END AS destination,
           CASE WHEN destination_id IS NULL OR coalesce(door_id, object) IS NOT NULL
                     OR EXISTS (SELECT FROM country_components WHERE entity_id = ANY (ARRAY[holder_id, destination_id])
                                UNION ALL SELECT FROM passenger_components WHERE entity_id = actor
                                UNION ALL SELECT FROM passenger_components WHERE vehicle_id = actor)
                THEN engine.instead_of_moving(batch.kind, actor, object, holder_id, destination_id, door_id)
           END AS instead
    FROM batch
    LEFT JOIN position_components AS position ON position.entity_id = actor
    LEFT JOIN game.portal_meant(holder_id, text, object, actor) ON true
),
moved AS (
    UPDATE position_components SET holder_id = destination
    FROM attempts WHERE entity_id = actor AND instead IS NULL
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
       ARRAY(SELECT entity_id FROM engine.player_places
             WHERE place_id = destination AND entity_id NOT IN (SELECT actor FROM moved) ORDER BY 1),
       NULL
FROM moved, game.company_in(destination)
UNION ALL
SELECT instead, actor, coalesce(door_id, object), split_part(text, ' ', 1), detail,
       CASE WHEN object IS NOT NULL THEN NULL WHEN text = '' THEN 'unsaid'
            WHEN NOT game.is_lit(origin) THEN 'unseen' END,
       NULL, NULL
FROM attempts WHERE instead IN ('way_shut', 'cannot_enter', 'no_exit', 'unknown_verb')
UNION ALL
SELECT instead, actor, object, text, detail, NULL, NULL, instead = 'board'
FROM attempts WHERE instead IN ('board', 'travel_go', 'travel_enter', 'travel_unknown')
