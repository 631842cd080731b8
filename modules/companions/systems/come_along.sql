-- Those that follow their owner come along on a move that has no direction, such as `recall`.
WITH moved AS (
    UPDATE position_components AS own SET holder_id = owner.holder_id, x = owner.x, y = owner.y
    FROM batch
    JOIN serving_components AS serving ON owner_id = actor
    JOIN follower_components USING (entity_id)
    JOIN position_components AS owner ON owner.entity_id = actor
    WHERE text IS NULL AND own.entity_id = serving.entity_id AND own.holder_id = object AND owner.holder_id <> object
    RETURNING actor, own.entity_id
)
SELECT 'companion_came' AS kind, actor, entity_id AS object, game.onlookers(actor) AS audience FROM moved
ORDER BY entity_id
