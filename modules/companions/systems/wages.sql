-- One that cannot be paid leaves. Each is paid in turn, as an owner may be able to afford only some.
WITH owed AS MATERIALIZED (
    SELECT entity_id, owner_id, wage_every_ms, game.onlookers(entity_id) AS audience,
           CASE WHEN game.is_module_on('coins') THEN coalesce(wage, 0) ELSE 0 END AS wage
    FROM batch JOIN serving_components ON entity_id = object LEFT JOIN companion_components USING (entity_id)
    ORDER BY entity_id
),
settled AS MATERIALIZED (
    SELECT *, CASE WHEN wage = 0 THEN true ELSE game.charge(owner_id, wage, 'paid in wages') END AS is_paid FROM owed
),
rescheduled AS (
    UPDATE serving_components AS serving SET due_ms = game.next_due(due_ms, wage_every_ms, now_ms)
    FROM settled, tick WHERE serving.entity_id = settled.entity_id AND is_paid
)
SELECT CASE WHEN is_paid THEN 'companion_paid' ELSE 'companion_released' END AS kind, owner_id AS actor,
       entity_id AS object, wage AS amount, CASE WHEN NOT is_paid THEN 'unpaid' END AS variant, audience
FROM settled WHERE wage > 0
UNION ALL
SELECT 'destroyed', NULL, unnest(game.discharge(ARRAY(SELECT entity_id FROM settled WHERE NOT is_paid))),
       NULL, NULL, NULL
