-- A client may ask about any number, so one that is no container in sight gets an empty list.
SELECT 'data' AS kind, ARRAY[actor] AS audience, 'Char.Items.List' AS detail,
       game.item_list('rep' || text, ARRAY(SELECT entity_id FROM game.scope(actor)
                                           WHERE holder_id::text = text AND entity_id <> actor)) AS text
FROM batch WHERE text ~ '^[0-9]{1,18}$'
