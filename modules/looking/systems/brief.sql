WITH briefer AS (
    INSERT INTO brief_components (entity_id) SELECT actor FROM batch WHERE kind = 'brief' ON CONFLICT DO NOTHING
),
fuller AS (
    DELETE FROM brief_components USING batch WHERE entity_id = actor AND kind = 'verbose'
)
SELECT 'now_' || kind AS kind, actor FROM batch
