WITH attempts AS (
    SELECT actor, entity_id AS shrine FROM batch LEFT JOIN shrine_components ON entity_id = game.place_of(actor)
),
bound AS (
    INSERT INTO pilgrim_components (entity_id, shrine_id) SELECT actor, shrine FROM attempts WHERE shrine IS NOT NULL
    ON CONFLICT (entity_id) DO UPDATE SET shrine_id = excluded.shrine_id
)
SELECT CASE WHEN shrine IS NULL THEN 'no_shrine' ELSE 'knelt' END AS kind, actor, game.onlookers(actor) AS audience
FROM attempts
