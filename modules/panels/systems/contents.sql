-- One list serves everyone in a room, so it holds the viewer too. In open country `target` is the viewer.
SELECT 'data' AS kind, 'Char.Items.List' AS detail, '{"location" : "room", "items" : []}' AS text,
       'panels.item' AS item_kind,
       CASE WHEN NOT is_lit THEN '{}'
            WHEN target IS NULL THEN ARRAY(SELECT entity_id FROM game.things_in(object) ORDER BY 1)
            ELSE ARRAY(SELECT entity_id FROM game.things_near(target) ORDER BY 1) END AS items,
       CASE WHEN target IS NULL THEN object END AS watched_room,
       game.areas_in_sight(target) AS watched_areas, sources AS watched_lights
FROM batch, game.light_in(object)
