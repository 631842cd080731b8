WITH revealed AS MATERIALIZED (SELECT game.reveal_all(ARRAY(SELECT actor FROM batch)) AS actor),
visible AS (
    DELETE FROM invisible_components USING batch WHERE entity_id = actor AND ends_ms IS NOT NULL RETURNING actor
),
stopped AS (DELETE FROM sneaking_components USING batch WHERE entity_id = actor RETURNING actor),
told (kind, actor) AS (
    SELECT 'revealed', actor FROM revealed
    UNION ALL SELECT 'turned_visible', actor FROM visible
    UNION ALL SELECT 'sneaking_stopped', actor FROM stopped
)
SELECT coalesce(told.kind, 'not_hiding') AS kind, actor, game.onlookers(actor) AS audience
FROM batch LEFT JOIN told USING (actor)
