WITH asked AS MATERIALIZED (
    SELECT actor, tenancies.*, cardinality(game.unclaimed_things(actor)) AS unclaimed,
           CASE WHEN game.is_rentable(place) AND game.tenant_of(place) IS NULL THEN place END AS vacancy
    FROM batch CROSS JOIN game.place_of(actor) AS place LEFT JOIN tenancies ON character_id = actor
)
SELECT shown.kind, actor, rent AS amount, game.rent_span(every_ms) AS period, unclaimed AS count, capacity,
       (SELECT title FROM room_components WHERE entity_id = room_id) AS title,
       CASE WHEN due_ms <= paid_until_ms THEN game.rent_span(due_ms - now_ms) END AS due,
       CASE WHEN due_ms > paid_until_ms THEN game.rent_span(due_ms - now_ms) END AS grace,
       CASE WHEN is_locked THEN game.count_in_home(room_id) END AS locked_count,
       CASE WHEN NOT is_locked THEN game.count_in_home(room_id) END AS unlocked_count, guests, trusted
FROM asked CROSS JOIN tick
JOIN LATERAL (VALUES
    ('home_offered', vacancy, vacancy IS NOT NULL), ('home_seen', room_id, room_id IS NOT NULL),
    ('home_things_wait', NULL, unclaimed > 0), ('no_home', NULL, coalesce(vacancy, room_id) IS NULL AND unclaimed = 0)
) AS shown (kind, room, applies) ON applies
LEFT JOIN home_components ON entity_id = room,
LATERAL (SELECT array_agg(name ORDER BY name) FILTER (WHERE NOT is_trusted) AS guests,
                array_agg(name ORDER BY name) FILTER (WHERE is_trusted) AS trusted
         FROM home_guests JOIN accounts ON accounts.character_id = guest_id WHERE tenant_id = actor) AS admitted
