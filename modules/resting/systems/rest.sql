WITH attempts AS (
    SELECT actor, CASE WHEN kind = 'rest' AND entity_id IS NULL THEN 'rested'
                       WHEN kind = 'rest' THEN 'already_resting'
                       WHEN entity_id IS NULL THEN 'not_resting'
                       ELSE 'stood' END AS outcome
    FROM batch LEFT JOIN resting_components ON entity_id = actor
),
sat AS (
    INSERT INTO resting_components SELECT actor FROM attempts WHERE outcome = 'rested'
),
stood AS (
    DELETE FROM resting_components USING attempts WHERE entity_id = actor AND outcome = 'stood'
)
SELECT outcome AS kind, actor, game.onlookers(actor) AS audience FROM attempts
