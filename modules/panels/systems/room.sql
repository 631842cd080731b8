-- Each room is described once, for all who need it. A login first gets the rooms seen before, its own zone's first.
WITH viewers AS MATERIALIZED (
    SELECT actor, detail, holder_id AS place FROM batch LEFT JOIN position_components ON entity_id = actor
),
recalled AS MATERIALIZED (
    SELECT room_id, array_agg(actor) AS viewers, game.room_info(room_id, true) AS info
    FROM viewers,
    LATERAL (SELECT room_id FROM game.seen_rooms WHERE viewer_id = actor
             ORDER BY game.zone_of(game.key_of(room_id)) IS DISTINCT FROM game.zone_of(game.key_of(place)), room_id
             LIMIT 500) AS seen
    WHERE detail = 'log_in'
    GROUP BY room_id
)
SELECT 'data' AS kind, ARRAY[viewer] AS audience, 'Rowan.Rooms' AS detail,
       to_json(array_agg(info ORDER BY room_id))::text AS text
FROM recalled, unnest(viewers) AS viewer
GROUP BY viewer
UNION ALL
SELECT 'data', array_agg(actor), 'Room.Info', game.room_info(place, game.is_lit(place))::text
FROM viewers GROUP BY place
