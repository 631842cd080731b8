-- A thing is hidden where it lies. One that is held is dropped first, by the usual rules. Those who watch know where.
WITH attempts AS MATERIALIZED (
    SELECT actor, object, now_ms + cache_ms AS ends_ms,
           CASE WHEN NOT EXISTS (SELECT FROM takeable_components WHERE entity_id = object)
                     OR EXISTS (SELECT FROM player_components WHERE entity_id = object)
                     OR EXISTS (SELECT FROM game.reserved_things AS reserved
                                WHERE reserved.entity_id IN (SELECT entity_id FROM game.chain(object))
                                  AND reserved.owner_id <> actor) THEN 'cannot_hide'
                WHEN EXISTS (SELECT FROM fighting_components WHERE entity_id = actor) THEN 'too_busy_to_hide'
                WHEN NOT game.can_reach(actor, object) THEN 'out_of_reach'
                WHEN EXISTS (SELECT FROM concealed_components WHERE entity_id = object) THEN 'already_concealed'
                WHEN NOT game.is_within(object, actor) THEN 'thing_hidden'
                WHEN detail IS DISTINCT FROM 'dropped' THEN 'drop' END AS outcome
    FROM batch, tick, game.stealth_rules
    WHERE object <> actor
),
concealed AS (
    INSERT INTO concealed_components (entity_id, difficulty, ends_ms)
    SELECT object, game.stealth_bonus(actor, 'stealth_chance'), ends_ms FROM attempts WHERE outcome = 'thing_hidden'
    ON CONFLICT DO NOTHING
),
watched AS (
    INSERT INTO discoveries
    SELECT object, unnest(actor || game.witnesses_of(actor)) FROM attempts WHERE outcome = 'thing_hidden'
    ON CONFLICT DO NOTHING
)
SELECT 1 AS step, outcome AS kind, actor, object, NULL AS detail, outcome = 'drop' AS issued,
       game.onlookers(actor) AS audience
FROM attempts WHERE outcome IS NOT NULL
UNION ALL
SELECT 2, 'hide_thing', actor, object, 'dropped', true, NULL FROM attempts WHERE outcome = 'drop'
ORDER BY actor, step
