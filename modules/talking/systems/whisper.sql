WITH attempts AS (
    SELECT actor, character_id AS target, text, detail,
           CASE WHEN text = '' THEN 'nothing_to_whisper'
                WHEN character_id = actor THEN 'told_self'
                WHEN (character_id = ANY (game.hearers(actor))) IS NOT true THEN 'nobody_to_whisper_to'
                WHEN game.ignoring_refusal(actor, character_id) IS NOT NULL
                    THEN game.ignoring_refusal(actor, character_id)
                WHEN leaves_at_ms IS NOT NULL THEN 'listener_link_dead'
                ELSE 'whispered'
           END AS result
    FROM batch
    LEFT JOIN accounts ON game.lower(name) = detail
    LEFT JOIN online_components ON entity_id = character_id
)
SELECT result AS kind, actor, target, text, detail, 'whisper' AS channel, NULL::bigint[] AS audience,
       NULL::bigint AS spoken_by
FROM attempts
UNION ALL
SELECT 'whisper_seen', actor, target, NULL, NULL, NULL, array_remove(game.onlookers(actor), target), actor
FROM attempts WHERE result = 'whispered'
