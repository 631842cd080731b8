SELECT 'data' AS kind, ARRAY[actor] AS audience, 'Char.Items.List' AS detail,
       game.item_list('inv', ARRAY(SELECT entity_id FROM position_components WHERE holder_id = actor)) AS text
FROM batch
