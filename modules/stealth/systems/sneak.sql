-- Alone, the word turns sneaking on or off. With a direction it turns it on, and goes that way.
WITH stopped AS (
    DELETE FROM sneaking_components USING batch WHERE entity_id = actor AND coalesce(text, '') = '' RETURNING actor
),
begun AS (
    INSERT INTO sneaking_components
    SELECT actor FROM batch WHERE NOT EXISTS (SELECT FROM sneaking_components WHERE entity_id = actor)
    RETURNING entity_id AS actor
)
SELECT 'sneaking_stopped' AS kind, actor, NULL AS text, false AS issued FROM stopped
UNION ALL
SELECT 'sneaking_begun', actor, NULL, false FROM begun
UNION ALL
SELECT 'go', actor, text, true FROM batch WHERE text <> ''
