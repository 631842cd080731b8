WITH due AS MATERIALIZED (SELECT DISTINCT object, now_ms FROM batch, tick),
shown AS (DELETE FROM concealed_components USING due WHERE entity_id = object AND ends_ms <= now_ms),
visible AS (DELETE FROM invisible_components USING due WHERE entity_id = object AND ends_ms <= now_ms RETURNING object),
dulled AS (
    DELETE FROM second_sight_components USING due WHERE entity_id = object AND ends_ms <= now_ms RETURNING object
)
SELECT 'turned_visible' AS kind, object AS actor, game.onlookers(object) AS audience FROM visible
UNION ALL
SELECT 'sight_dulled', object, NULL FROM dulled
