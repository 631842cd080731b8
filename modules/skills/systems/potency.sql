-- The object is a skill, a food or a drink. A skill works on its target and is credited to its user; the others work
-- on whoever swallows them, and are credited to nobody.
WITH doses AS MATERIALIZED (
    SELECT recipient, source, applies, cures, coalesce(skill.name, game.name_for(actor, object)) AS cause,
           actor AS user_id, object AS potency_id, potency.effects <> '[]' AS has_effects,
           skill.target IN ('foe', 'foes') AS is_hostile,
           CASE WHEN source <> recipient THEN 'dealt' ELSE 'felt' END AS variant,
           round(damage * strength)::bigint AS damage, round(mana * strength)::bigint AS mana,
           least(round(healing * strength)::bigint, game.missing_health(recipient)) AS healing
    FROM batch
    JOIN potency_components AS potency ON potency.entity_id = object
    LEFT JOIN skill_components AS skill ON skill.entity_id = object,
    LATERAL (SELECT coalesce(batch.target, actor) AS recipient,
                    CASE kind WHEN 'skill_landed' THEN actor END AS source) AS roles,
    LATERAL (SELECT 1 + growth * (game.skill_level(source) - 1) AS strength) AS scaled
),
gains AS (
    SELECT recipient, least(sum(doses.mana), max_mana - pool.mana)::integer AS gain
    FROM doses JOIN mana_components AS pool ON entity_id = recipient WHERE doses.mana > 0 GROUP BY recipient, entity_id
),
restored AS (
    UPDATE mana_components SET mana = mana + gain FROM gains WHERE entity_id = recipient
),
applied AS (
    SELECT DISTINCT ON (recipient, entity_id) recipient, source, effect.*
    FROM doses JOIN effect_components AS effect ON name = ANY (applies)
    ORDER BY recipient, entity_id, source
),
-- A second dose starts the time again. It does not stack, and the pulses keep their phase.
started AS (
    INSERT INTO game.active_effects AS active (bearer_id, effect_id, source_id, pulse_ms, ends_ms)
    SELECT recipient, entity_id, source, CASE WHEN damage + healing > 0 THEN now_ms + every_ms END, now_ms + lasts_ms
    FROM applied, tick
    ON CONFLICT (bearer_id, effect_id) DO UPDATE
    SET source_id = excluded.source_id, pulse_ms = coalesce(active.pulse_ms, excluded.pulse_ms),
        ends_ms = excluded.ends_ms
),
cured AS (
    DELETE FROM game.active_effects USING doses JOIN effect_components ON name = ANY (cures)
    WHERE bearer_id = recipient AND effect_id = entity_id
      AND (bearer_id, effect_id) NOT IN (SELECT recipient, entity_id FROM applied)
    RETURNING bearer_id, name, ends
)
-- An attack that does no harm at once has no wording, but still starts a fight.
SELECT 1 AS step, 'damage' AS kind, source AS actor, recipient AS object, recipient AS target, damage AS amount,
       cause AS text, CASE WHEN damage > 0 THEN variant END AS variant, NULL AS template
FROM doses WHERE damage > 0 OR is_hostile
UNION ALL
SELECT 2, 'healing', source, recipient, recipient, healing, cause, variant, NULL FROM doses WHERE healing > 0
UNION ALL
SELECT 3, 'mana_restored', recipient, NULL, NULL, gain, NULL, NULL, NULL FROM gains WHERE gain > 0
UNION ALL
SELECT 4, 'effect_ended', bearer_id, NULL, NULL, NULL, name, NULL, ends FROM cured
UNION ALL
SELECT 5, 'effect_began', recipient, NULL, NULL, NULL, name, NULL, begins FROM applied
UNION ALL
SELECT 6, 'potency:effects', user_id, potency_id, recipient, NULL, cause, NULL, NULL FROM doses WHERE has_effects
ORDER BY step, actor, object, text
