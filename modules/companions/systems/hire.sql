-- The first wage is paid at once.
WITH attempts AS MATERIALIZED (
    SELECT actor, object, CASE WHEN game.is_module_on('coins') THEN wage ELSE 0 END AS wage,
           CASE WHEN game.companion_owner(object, NULL) IS NOT NULL THEN 'already_serving'
                WHEN wage IS NULL THEN 'not_for_hire'
                WHEN NOT game.can_reach(actor, object) THEN 'out_of_reach'
                WHEN EXISTS (SELECT FROM fighting_components WHERE entity_id = object) THEN 'not_for_hire'
                ELSE game.why_not_enlist(object, actor) END AS refusal
    FROM batch LEFT JOIN companion_components ON entity_id = object
),
charged AS MATERIALIZED (
    SELECT actor, object, wage,
           CASE WHEN refusal IS NOT NULL THEN refusal
                WHEN wage = 0 THEN NULL
                WHEN NOT game.charge(actor, wage, 'paid in wages') THEN 'cannot_pay_wage' END AS refusal
    FROM attempts
),
enlisted AS MATERIALIZED (
    SELECT game.enlist(array_agg(object), array_agg(actor), min(now_ms)) AS done
    FROM charged, tick WHERE refusal IS NULL
)
SELECT coalesce(refusal, 'companion_gained') AS kind, actor, object, wage AS amount,
       CASE WHEN refusal IS NULL AND wage > 0 THEN 'paid' END AS variant, game.onlookers(actor) AS audience
FROM charged, enlisted
