-- Puts each character where it is already, or where it left, or in the start room.
WITH arrivals AS (
    SELECT actor, coalesce(game.place_of(actor), offline.place_id, game.start_room()) AS place,
           CASE WHEN online.leaves_at_ms IS NOT NULL THEN 'link_dead'
                WHEN online.entity_id IS NOT NULL THEN 'taken_over'
                WHEN offline.entity_id IS NULL THEN 'first'
           END AS variant
    FROM batch
    LEFT JOIN online_components AS online ON online.entity_id = actor
    LEFT JOIN offline_components AS offline ON offline.entity_id = actor
),
placed AS (
    INSERT INTO position_components AS position (entity_id, holder_id) SELECT actor, place FROM arrivals
    ON CONFLICT (entity_id) DO UPDATE SET holder_id = excluded.holder_id WHERE position.holder_id IS NULL
),
no_longer_offline AS (
    DELETE FROM offline_components USING arrivals WHERE entity_id = actor
),
now_online AS (
    INSERT INTO online_components (entity_id, epoch) SELECT actor, epoch FROM arrivals, tick
    ON CONFLICT (entity_id) DO UPDATE SET epoch = excluded.epoch, leaves_at_ms = NULL
)
SELECT 'logged_in' AS kind, actor, place AS object, variant,
       (SELECT role FROM accounts WHERE character_id = actor) AS role,
       CASE WHEN game.is_lit(place) THEN game.watchers(place, game.cell(x), game.cell(y)) END AS audience
FROM arrivals LEFT JOIN position_components ON entity_id = actor
