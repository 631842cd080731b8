-- Experience is summed, and may bring several levels at once. A level is never lost.
WITH gains AS (
    SELECT actor, gained, level AS old_level, health_per_level, mana_per_level,
           coalesce((SELECT max(higher) FROM generate_series(level + 1, max_level) AS higher
                     WHERE game.experience_for(higher, level_step) <= experience + gained), level) AS new_level
    FROM (SELECT actor, sum(amount)::bigint AS gained FROM batch WHERE amount > 0 GROUP BY actor) AS totals
    JOIN level_components ON entity_id = actor, game.combat_rules
),
learnt AS (
    UPDATE level_components SET experience = experience + gained, level = new_level FROM gains WHERE entity_id = actor
),
health_raised AS (
    UPDATE health_components
    SET max_health = max_health + health_per_level * (new_level - old_level),
        health = health + health_per_level * (new_level - old_level)
    FROM gains WHERE entity_id = actor AND new_level > old_level
),
mana_raised AS (
    UPDATE mana_components
    SET max_mana = max_mana + mana_per_level * (new_level - old_level),
        mana = mana + mana_per_level * (new_level - old_level)
    FROM gains WHERE entity_id = actor AND new_level > old_level
)
SELECT 'experience_gained' AS kind, actor, gained AS amount, NULL::bigint[] AS audience FROM gains
UNION ALL
SELECT 'levelled', actor, reached, game.onlookers(actor)
FROM gains, generate_series(old_level + 1, new_level) AS reached
UNION ALL
SELECT 'vitals_changed', actor, NULL, NULL
FROM gains WHERE new_level > old_level AND (SELECT true FROM player_components WHERE entity_id = actor)
ORDER BY actor, kind, amount
