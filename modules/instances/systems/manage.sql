-- A visitor goes to a room that has a player, or else to the copy's first.
WITH asked AS MATERIALIZED (
    SELECT actor, detail, amount, copy_id,
           CASE WHEN detail = '' THEN NULL WHEN detail NOT IN ('visit', 'clear') THEN 'instances_misused'
                WHEN state IS DISTINCT FROM 'ready' THEN 'no_such_zone_copy' END AS refusal
    FROM batch LEFT JOIN zone_copy_visits ON number = amount LEFT JOIN game.zone_copies ON entity_id = copy_id
),
condemned AS (
    UPDATE game.zone_copies SET state = 'clearing' FROM asked
    WHERE entity_id = copy_id AND detail = 'clear' AND refusal IS NULL
),
visits AS MATERIALIZED (
    SELECT actor AS visitor,
           (SELECT entity_id FROM game.zone_copy_members JOIN room_components USING (entity_id)
            WHERE copy_id = asked.copy_id ORDER BY game.listeners(entity_id) = '{}', key COLLATE "C" LIMIT 1) AS room
    FROM asked WHERE detail = 'visit' AND refusal IS NULL
)
SELECT coalesce(refusal, CASE detail WHEN '' THEN 'zone_copies_listed' ELSE 'zone_copy_condemned' END) AS kind, actor,
       NULL::bigint AS object, coalesce(amount, (SELECT count(*) FROM game.zone_copies)) AS amount, NULL AS variant,
       NULL::bigint[] AS audience, NULL::bigint AS number, NULL AS zone, NULL AS owner, NULL::integer AS players,
       NULL::bigint AS seconds
FROM asked WHERE refusal IS NOT NULL OR detail <> 'visit'
UNION ALL
(SELECT 'zone_copy_listed', actor, NULL, NULL,
        CASE WHEN state = 'clearing' THEN state WHEN state <> 'ready' THEN 'making'
             WHEN players = 0 AND clears_ms IS NOT NULL THEN 'empty' END,
        NULL, zone_copy_use.number, zone,
        coalesce((SELECT name FROM name_components WHERE entity_id = owner_id), '-'), players,
        greatest(clears_ms - now_ms + 999, 0) / 1000
 FROM asked, game.zone_copy_use, tick WHERE detail = '' ORDER BY zone_copy_use.number)
UNION ALL
SELECT kind, actor, object, NULL, variant, audience, NULL, NULL, NULL, NULL, NULL
FROM visits, game.move_exactly(visitor, room) WHERE room IS NOT NULL
UNION ALL
SELECT 'look', visitor, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
FROM visits WHERE coalesce(room = game.place_of(visitor), true)
