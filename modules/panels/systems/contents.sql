-- One list serves everyone in a room, so it holds the viewer too. In open country it is each viewer's own.
WITH places AS (
    SELECT holder_id AS place, (SELECT actor FROM country_components WHERE entity_id = holder_id) AS walker,
           array_agg(actor) AS audience
    FROM batch LEFT JOIN position_components ON entity_id = actor
    GROUP BY holder_id, walker
)
SELECT 'data' AS kind, audience, 'Char.Items.List' AS detail, '{"location" : "room", "items" : []}' AS text,
       'panels.item' AS item_kind,
       CASE WHEN NOT is_lit THEN '{}'
            WHEN walker IS NULL THEN ARRAY(SELECT entity_id FROM game.things_in(place) ORDER BY 1)
            ELSE ARRAY(SELECT entity_id FROM game.things_near(walker) ORDER BY 1) END AS items,
       place AS watched_place, CASE WHEN walker IS NULL THEN place END AS watched_room,
       game.areas_in_sight(walker) AS watched_areas, sources AS watched_lights
FROM places, game.light_in(place)
