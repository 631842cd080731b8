-- Stops the login of a character that lacks a step. One whose body is still in the world leaves it meanwhile.
WITH held AS MATERIALIZED (
    SELECT actor, opened.* FROM batch, tick, engine.open_next_step(actor, number, seed) AS opened
)
SELECT 'creation.begun' AS kind, actor, NULL AS detail, NULL::boolean AS issued, NULL::bigint AS "question.id"
FROM held
UNION ALL
SELECT 'leaving', actor, 'unfinished', NULL, NULL FROM held JOIN online_components ON entity_id = actor
UNION ALL
SELECT first_action, actor, step_name, true, question FROM held WHERE first_action IS NOT NULL
