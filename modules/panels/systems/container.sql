-- A client may ask about any number, so one that is no container in sight gets an empty list.
SELECT 'data' AS kind, ARRAY[actor] AS audience, 'Char.Items.List' AS detail,
       format('{"location" : "rep%s", "items" : []}', text) AS text, 'panels.item' AS item_kind,
       ARRAY(SELECT entity_id FROM game.scope(actor)
             WHERE coalesce((SELECT id FROM game.appearances(actor, ARRAY[holder_id])), holder_id)::text = batch.text
               AND entity_id <> actor
             ORDER BY 1) AS items
FROM batch WHERE text ~ '^[0-9]{1,18}$'
