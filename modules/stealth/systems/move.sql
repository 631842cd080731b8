-- Each move of a sneak is a new roll, and any other move reveals. Those who see a sneak set out can still see them.
WITH moves AS MATERIALIZED (
    SELECT DISTINCT ON (actor) actor, bonus, sneak.entity_id IS NOT NULL AS is_sneaking,
           sneak.entity_id IS NOT NULL AND NOT EXISTS (SELECT FROM fighting_components WHERE entity_id = actor)
               AND game.dice(seed, number, actor, 'sneak ' || object) < sneak_chance + bonus AS is_quiet,
           CASE kind WHEN 'left' THEN game.listeners(object) ELSE game.onlookers(actor) END AS left_behind
    FROM batch LEFT JOIN sneaking_components AS sneak ON sneak.entity_id = actor,
         tick, game.stealth_rules, game.stealth_bonus(actor, 'stealth_chance') AS bonus
    ORDER BY actor, object
),
concealed AS (
    INSERT INTO concealed_components (entity_id, difficulty) SELECT actor, bonus FROM moves WHERE is_quiet
    ON CONFLICT DO NOTHING RETURNING entity_id AS actor
),
watched AS (
    INSERT INTO discoveries
    SELECT actor, unnest(game.perceivers(left_behind, actor)) FROM concealed JOIN moves USING (actor)
),
revealed AS MATERIALIZED (SELECT game.reveal_all(ARRAY(SELECT actor FROM moves WHERE NOT is_quiet)) AS actor)
SELECT CASE WHEN is_quiet THEN 'hid' WHEN is_sneaking THEN 'sneaking_failed' ELSE 'revealed' END AS kind, actor,
       CASE WHEN is_quiet THEN 'sneaking' END AS variant
FROM moves LEFT JOIN revealed USING (actor) LEFT JOIN concealed USING (actor)
WHERE revealed.actor IS NOT NULL OR concealed.actor IS NOT NULL OR (is_sneaking AND NOT is_quiet)
ORDER BY actor
