SELECT 'data' AS kind, ARRAY[actor] AS audience, 'Char.Items.List' AS detail,
       '{"location" : "inv", "items" : []}' AS text, 'panels.item' AS item_kind,
       ARRAY(SELECT entity_id FROM position_components WHERE holder_id = actor ORDER BY 1) AS items
FROM batch
