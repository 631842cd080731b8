SELECT 'companions_listed' AS kind, actor, NULL::bigint AS object, game.most_companions(actor) AS most,
       (SELECT count(*) FROM serving_components WHERE owner_id = actor) AS amount, NULL AS variant, NULL AS place,
       NULL::integer AS wage, NULL::bigint AS minutes, NULL::bigint[] AS things
FROM batch
UNION ALL
SELECT 'companion_listed', actor, entity_id, NULL, NULL,
       CASE WHEN (SELECT true FROM follower_components WHERE entity_id = serving.entity_id) IS NULL THEN 'staying' END,
       coalesce((SELECT title FROM room_components WHERE entity_id = game.room_of(serving.entity_id)), '-'),
       nullif(wage, 0), (due_ms - now_ms + 59999) / 60000,
       nullif(ARRAY(SELECT held.entity_id FROM position_components AS held WHERE holder_id = serving.entity_id
                    ORDER BY 1), '{}')
FROM batch JOIN serving_components AS serving ON owner_id = actor LEFT JOIN companion_components USING (entity_id), tick
ORDER BY actor, object NULLS FIRST
