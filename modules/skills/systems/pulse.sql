-- Timed effects pulse and run out. A bearer that is nowhere, as after `quit`, is neither hurt nor healed.
WITH due AS (
    SELECT bearer_id, effect_id, source_id, pulse_ms <= least(ends_ms, now_ms) AS pulses, ends_ms <= now_ms AS is_over
    FROM game.active_effects AS active, tick
    WHERE bearer_id = ANY (ARRAY(SELECT object FROM batch)) AND (pulse_ms <= now_ms OR ends_ms <= now_ms)
    FOR UPDATE OF active SKIP LOCKED
),
working AS (
    SELECT *, pulses AND game.place_of(bearer_id) IS NOT NULL AS is_felt
    FROM due JOIN effect_components ON entity_id = effect_id
),
rescheduled AS (
    UPDATE game.active_effects AS active SET pulse_ms = game.next_due(pulse_ms, every_ms, now_ms)
    FROM working, tick
    WHERE (active.bearer_id, active.effect_id) = (working.bearer_id, working.effect_id) AND NOT is_over
),
ended AS (
    DELETE FROM game.active_effects AS active USING due
    WHERE (active.bearer_id, active.effect_id) = (due.bearer_id, due.effect_id) AND is_over
)
SELECT 1 AS step, pulse.kind, source_id AS actor, bearer_id AS object, bearer_id AS target, amount::bigint,
       name AS text, CASE WHEN source_id <> bearer_id THEN 'dealt' ELSE 'felt' END AS variant, NULL AS template
FROM working,
LATERAL (VALUES ('damage', damage), ('healing', least(healing, game.missing_health(bearer_id)))) AS pulse (kind, amount)
WHERE is_felt AND amount > 0
UNION ALL
SELECT 2, 'effect_ended', bearer_id, NULL, NULL, NULL, name, NULL, ends FROM working WHERE is_over
ORDER BY step, actor, object, text, kind
