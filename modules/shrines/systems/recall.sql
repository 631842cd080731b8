WITH attempts AS (
    SELECT actor, shrine, now_ms, (recall_ms - now_ms + 999) / 1000 AS seconds_left,
           CASE WHEN shrine IS NOT DISTINCT FROM game.place_of(actor) THEN 'already_at_shrine'
                WHEN recall_ms > now_ms THEN 'recalled_lately'
           END AS refusal
    FROM batch LEFT JOIN pilgrim_components ON entity_id = actor, tick, game.shrine_of(actor) AS shrine
),
spent AS (
    INSERT INTO pilgrim_components (entity_id, recall_ms)
    SELECT actor, now_ms + recall_ms FROM attempts, game.combat_rules WHERE refusal IS NULL
    ON CONFLICT (entity_id) DO UPDATE SET recall_ms = excluded.recall_ms
)
SELECT coalesce(refusal, 'recalled') AS kind, actor, NULL::bigint AS object, seconds_left AS amount, NULL AS variant,
       NULL::bigint[] AS audience
FROM attempts
UNION ALL
SELECT kind, event.actor, object, NULL, variant, audience
FROM (SELECT * FROM attempts WHERE refusal IS NULL OFFSET 0) AS allowed, game.move(allowed.actor, shrine) AS event
