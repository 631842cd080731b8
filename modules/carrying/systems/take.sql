WITH attempts AS (
    SELECT actor, object, nullif(holder, game.place_of(actor)) AS container,
           CASE WHEN holder = actor THEN 'already_held'
                WHEN NOT game.can_reach(actor, object) THEN 'out_of_reach'
                WHEN object = actor
                     OR NOT EXISTS (SELECT FROM takeable_components WHERE entity_id = object)
                     OR EXISTS (SELECT FROM presence_components WHERE entity_id = object) THEN 'not_takeable'
                WHEN NOT EXISTS (SELECT FROM carrier_components WHERE entity_id = actor)
                     OR game.too_full_for(object, actor) IS NOT NULL THEN 'too_much_to_carry'
           END AS refusal
    FROM batch, game.place_of(object) AS holder
),
taken AS (
    UPDATE position_components SET holder_id = actor
    FROM attempts WHERE entity_id = object AND refusal IS NULL
)
SELECT coalesce(refusal, 'taken') AS kind, actor, object, container AS target,
       CASE WHEN container IS NOT NULL THEN 'from' END AS variant, game.onlookers(actor) AS audience
FROM attempts
