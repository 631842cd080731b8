-- The skill that is meant is the one named in full, or else the earliest learnt whose name starts so. Words that are
-- left after the name were a target that could not be found.
WITH aimed AS MATERIALIZED (
    SELECT actor, batch.kind AS verb, words, skill.*, fighting.foe_id,
           CASE WHEN NOT starts_with(skill.name, words)
                THEN coalesce(substring(words FROM ' (?:on|at) (.*)'), substr(words, length(skill.name) + 2))
           END AS unseen,
           coalesce(object, CASE WHEN skill.target IN ('self', 'friend') THEN actor ELSE foe_id END) AS object,
           skill.target IN ('foe', 'foes') AS is_hostile
    FROM batch
    CROSS JOIN concat(batch.text, batch.detail) AS words
    LEFT JOIN LATERAL (
        SELECT skill_components.*, level FROM game.repertoire(actor) JOIN skill_components USING (name)
        WHERE starts_with(name, regexp_replace(words, ' (on|at) .*', '')) OR starts_with(words, name || ' ')
        ORDER BY name <> words, NOT starts_with(name, words), level, name LIMIT 1) AS skill ON true
    LEFT JOIN fighting_components AS fighting ON fighting.entity_id = actor
),
attempts AS MATERIALIZED (
    SELECT aimed.*, coalesce(mana, 0) AS mana, ready_ms - now_ms AS wait_ms,
           CASE WHEN words = '' THEN 'no_skill_named'
                WHEN name IS NULL THEN 'skill_unknown'
                WHEN level > game.skill_level(actor) THEN 'skill_not_yet'
                WHEN unseen IS NOT NULL THEN 'skill_target_unseen'
                WHEN object IS NULL THEN 'skill_needs_foe'
                WHEN target = 'self' AND object <> actor THEN 'skill_only_for_self'
                WHEN is_hostile AND object = actor THEN 'skill_not_for_self'
                WHEN NOT game.is_in_range(actor, object, reach) THEN 'out_of_reach'
                WHEN NOT EXISTS (SELECT FROM health_components WHERE entity_id = object) THEN 'skill_wasted'
                WHEN is_hostile AND NOT game.may_attack(actor, object) THEN game.why_not_attack(actor, object)
                WHEN ready_ms > now_ms THEN 'skill_cooling'
                WHEN cost > coalesce(mana, 0) THEN 'too_little_mana'
           END AS refusal
    FROM aimed
    CROSS JOIN tick
    LEFT JOIN mana_components AS pool ON pool.entity_id = actor
    LEFT JOIN game.cooldowns ON user_id = actor AND skill_id = aimed.entity_id
),
used AS (
    SELECT * FROM attempts WHERE refusal IS NULL
),
paid AS (
    UPDATE mana_components AS pool SET mana = pool.mana - cost FROM used WHERE pool.entity_id = actor AND cost > 0
),
cooling AS (
    INSERT INTO game.cooldowns SELECT actor, entity_id, now_ms + cooldown_ms FROM used, tick
    ON CONFLICT (user_id, skill_id) DO UPDATE SET ready_ms = excluded.ready_ms
),
landed AS (
    SELECT actor, entity_id AS skill, name, object AS recipient FROM used
    UNION
    SELECT actor, used.entity_id, name, attacker.entity_id
    FROM used JOIN fighting_components AS attacker ON attacker.foe_id = actor
    WHERE target = 'foes' AND game.is_in_range(actor, attacker.entity_id, reach)
      AND game.may_attack(actor, attacker.entity_id)
)
SELECT 1 AS step, coalesce(refusal, 'skill_used') AS kind, actor, object, object AS target,
       coalesce(name, words) AS text,
       CASE WHEN name IS NULL AND verb = 'use' THEN 'used' WHEN object = actor THEN 'self' END AS variant,
       CASE WHEN refusal IS NULL THEN message END AS template, NULL::bigint[] AS audience,
       level, unseen, cost, mana, game.time_span(wait_ms) AS wait
FROM attempts
UNION ALL
SELECT 2, 'skill_seen', actor, object, object, name, CASE WHEN object = actor THEN 'self' END,
       CASE WHEN object = actor THEN replace(others, '{the target}', '{it actor}self') ELSE others END,
       game.onlookers(actor), NULL, NULL, NULL, NULL, NULL
FROM used
UNION ALL
SELECT 3, 'skill_landed', actor, skill, recipient, name, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM landed
UNION ALL
SELECT 4, 'vitals_changed', actor, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
FROM used WHERE cost > 0 AND (SELECT true FROM player_components WHERE entity_id = actor)
ORDER BY step, actor, target
