SELECT 'leaving' AS kind, actor FROM batch
