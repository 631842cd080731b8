-- Hiding again shakes off those who have found the actor. Failing leaves all as it was.
WITH attempts AS MATERIALIZED (
    SELECT actor, bonus, now_ms + retry_ms AS ready_ms, game.witnesses_of(actor) AS witnesses,
           CASE WHEN EXISTS (SELECT FROM fighting_components WHERE entity_id = actor) THEN 'too_busy_to_hide'
                WHEN NOT game.may_try(actor, 'hide', now_ms) THEN 'too_soon_to_try'
                WHEN game.dice(seed, number, actor, 'hide') >= hide_chance + bonus THEN 'hiding_failed'
                ELSE 'hid' END AS outcome
    FROM batch, tick, game.stealth_rules, game.stealth_bonus(actor, 'stealth_chance') AS bonus
    WHERE coalesce(object, actor) = actor
),
tried AS (
    INSERT INTO stealth_tries SELECT actor, 'hide', ready_ms FROM attempts WHERE outcome IN ('hid', 'hiding_failed')
    ON CONFLICT (entity_id, deed) DO UPDATE SET ready_ms = excluded.ready_ms
),
concealed AS (
    INSERT INTO concealed_components (entity_id, difficulty) SELECT actor, bonus FROM attempts WHERE outcome = 'hid'
    ON CONFLICT (entity_id) DO UPDATE SET difficulty = excluded.difficulty
),
shaken_off AS (
    DELETE FROM discoveries USING attempts WHERE entity_id = actor AND outcome = 'hid'
)
SELECT outcome AS kind, actor, witnesses AS audience FROM attempts
