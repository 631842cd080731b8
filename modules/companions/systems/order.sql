-- An order becomes an action of each companion that is meant, and so meets the usual guards. One that would move a
-- ridden mount is its rider's own `go`.
WITH orders AS MATERIALIZED (
    SELECT actor, object, target, words, word, takes_held_thing,
           regexp_replace(btrim(substr(words, length(word) + 1)), '^me | to me$', '') AS rest,
           CASE kind WHEN 'order_attack' THEN 'kill' WHEN 'order_fetch' THEN 'take'
                     ELSE coalesce(verb, 'go') END AS verb
    FROM batch CROSS JOIN regexp_replace(text, '^to ', '') AS words
    LEFT JOIN game.companion_orders ON word = split_part(words, ' ', 1)
),
meant AS MATERIALIZED (
    SELECT orders.*, companion, own_things, fights,
           CASE WHEN verb = 'go'
                THEN coalesce((SELECT name FROM game.directions WHERE abbreviation = way), way) END AS way
    FROM orders
    CROSS JOIN regexp_replace(words, '^go ', '') AS way
    LEFT JOIN LATERAL (
        SELECT entity_id AS companion, own_things, fights
        FROM serving_components JOIN companion_components USING (entity_id)
        WHERE owner_id = actor AND entity_id = coalesce(object, entity_id)
          AND game.place_of(entity_id) = game.place_of(actor) OFFSET 0) AS own ON true
),
judged AS MATERIALIZED (
    SELECT meant.*, things, CASE
        WHEN companion IS NULL THEN CASE WHEN object IS NULL THEN 'no_companion_here' ELSE 'not_your_companion' END
        WHEN verb = 'go' AND way <> ALL (game.compass()) AND NOT EXISTS (SELECT FROM game.way_meant(actor, way, NULL))
             OR verb NOT IN ('follow', 'stay')
                AND coalesce((SELECT true FROM engine.disabled_verbs AS off WHERE off.verb = meant.verb),
                             NOT game.is_answered(verb))
            THEN 'unknown_order'
        WHEN verb IN ('kill', 'take') AND target IS NULL THEN 'order_lacks_target'
        WHEN verb IN ('kill', 'assist') AND NOT fights THEN 'will_not_fight'
        WHEN verb = 'kill' AND actor IN (target, game.companion_owner(target, NULL)) THEN 'order_against_own'
        WHEN verb = 'kill' THEN game.why_not_attack(actor, target)
        WHEN takes_held_thing AND things = '{}' THEN 'order_lacks_thing' END AS refusal
    FROM meant, LATERAL (SELECT ARRAY(
        SELECT entity_id FROM position_components
        WHERE takes_held_thing AND holder_id = companion AND game.answers_to(actor, entity_id, rest)
          AND (verb NOT IN ('drop', 'give') OR entity_id <> ALL (own_things))
        ORDER BY entity_id LIMIT CASE rest WHEN 'all' THEN 50 ELSE 1 END) AS things OFFSET 0) AS held
),
obeyed AS MATERIALIZED (
    SELECT * FROM judged WHERE refusal IS NULL
),
following AS (
    INSERT INTO follower_components (entity_id, leader_id) SELECT companion, actor FROM obeyed WHERE verb = 'follow'
    ON CONFLICT DO NOTHING
),
staying AS (
    DELETE FROM follower_components USING obeyed WHERE entity_id = companion AND verb = 'stay'
)
SELECT false AS issued, 'companion_ordered' AS kind, actor, companion AS object, NULL::bigint AS target, NULL AS text,
       CASE WHEN verb IN ('follow', 'stay') THEN verb END AS variant, game.onlookers(actor) AS audience
FROM obeyed
UNION ALL
-- An order to all is refused only if none obeys.
(SELECT DISTINCT ON (actor) false, refusal, actor,
        CASE WHEN refusal = game.why_not_attack(actor, target) THEN target ELSE coalesce(companion, object) END,
        NULL::bigint, NULL, NULL, NULL::bigint[]
 FROM judged WHERE actor NOT IN (SELECT actor FROM obeyed) ORDER BY actor, companion)
UNION ALL
SELECT true, verb, CASE WHEN verb = 'go' AND game.vehicle_of(actor) = companion THEN actor ELSE companion END,
       CASE verb WHEN 'assist' THEN actor ELSE coalesce(thing, target) END, CASE verb WHEN 'give' THEN actor END,
       way, NULL, NULL
FROM obeyed LEFT JOIN unnest(things) AS thing ON true
WHERE verb NOT IN ('follow', 'stay')
