WITH attempts AS MATERIALIZED (
    SELECT actor, object, aboard,
           CASE WHEN seats IS NULL OR object = actor THEN 'not_a_vehicle'
                WHEN game.is_within(object, actor) THEN 'vehicle_held'
                WHEN game.vehicle_of(actor) IS NOT NULL THEN 'already_aboard'
                WHEN NOT game.can_reach(actor, object) THEN 'out_of_reach'
                WHEN game.place_of(object) IS DISTINCT FROM game.place_of(actor) THEN 'vehicle_stowed'
                -- Vehicles do not stack, not even when two board at once.
                WHEN game.vehicle_of(object) IS NOT NULL OR game.aboard(actor) <> '{}'
                     OR object IN (SELECT actor FROM batch) THEN 'not_a_vehicle'
                WHEN cardinality(aboard) >= seats THEN 'vehicle_full'
           END AS refusal
    FROM batch LEFT JOIN driver_components ON entity_id = object, game.aboard(object) AS aboard
),
seated AS (
    INSERT INTO passenger_components (entity_id, vehicle_id, since_tick)
    SELECT actor, object, number FROM attempts, tick WHERE refusal IS NULL
),
moved AS (
    UPDATE position_components AS own SET x = vehicle.x, y = vehicle.y
    FROM attempts JOIN position_components AS vehicle ON vehicle.entity_id = object
    WHERE own.entity_id = actor AND refusal IS NULL
)
SELECT coalesce(refusal, 'boarded') AS kind, actor,
       CASE refusal WHEN 'already_aboard' THEN game.vehicle_of(actor) ELSE object END AS object,
       CASE WHEN aboard = '{}' THEN 'first' END AS variant, game.onlookers(actor) AS audience
FROM attempts
