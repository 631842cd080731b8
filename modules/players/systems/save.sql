SELECT 'saved' AS kind, actor FROM batch
