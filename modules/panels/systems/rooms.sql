-- A login gets the rooms seen before, its own zone's first. Each room is described once, for all who need it.
WITH recalled AS MATERIALIZED (
    SELECT room_id, array_agg(actor) AS viewers, game.room_info(room_id, true, NULL) AS info,
           EXISTS (SELECT FROM engine.perception_subjects
                   WHERE entity_id = ANY ((SELECT game.portals_and_doors(room_id))::bigint[])) AS may_differ
    FROM batch LEFT JOIN position_components ON entity_id = actor,
    LATERAL (SELECT room_id FROM game.seen_rooms WHERE viewer_id = actor
             ORDER BY game.zone_of(game.key_of(room_id)) IS DISTINCT FROM game.zone_of(game.key_of(holder_id)), room_id
             LIMIT 500) AS seen
    GROUP BY room_id
)
SELECT 'data' AS kind, ARRAY[viewer] AS audience, 'Rowan.Rooms' AS detail,
       to_json(array_agg(CASE WHEN may_differ THEN game.room_info(room_id, true, viewer) ELSE info END
                         ORDER BY room_id))::text AS text
FROM recalled, unnest(viewers) AS viewer
GROUP BY viewer
