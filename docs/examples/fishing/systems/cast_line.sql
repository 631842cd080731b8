WITH attempts AS (
    SELECT actor, object, patience,
           CASE WHEN spot.entity_id IS NULL THEN 'no_fish_there'
                WHEN NOT game.can_reach(actor, object) THEN 'out_of_reach'
                WHEN angler.entity_id IS NOT NULL THEN 'already_fishing'
           END AS refusal
    FROM batch
    LEFT JOIN fishing_spot_components AS spot ON spot.entity_id = object
    LEFT JOIN angler_components AS angler ON angler.entity_id = actor
),
begun AS (
    INSERT INTO angler_components (entity_id, spot_id, due_ms)
    SELECT actor, object, now_ms + patience * 500 * (1 + game.dice(seed, number, actor, 'bite'))
    FROM attempts, tick WHERE refusal IS NULL
)
SELECT coalesce(refusal, 'line_cast') AS kind, actor, object, game.onlookers(actor) AS audience FROM attempts
