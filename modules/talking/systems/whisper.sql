-- A player is meant by a word that the whisperer knows them by.
WITH attempts AS (
    SELECT actor, character_id AS target, text, detail,
           CASE WHEN text = '' THEN 'nothing_to_whisper'
                WHEN character_id = actor THEN 'told_self'
                WHEN character_id IS NULL THEN 'nobody_to_whisper_to'
                WHEN game.ignoring_refusal(actor, character_id) IS NOT NULL
                    THEN game.ignoring_refusal(actor, character_id)
                WHEN leaves_at_ms IS NOT NULL THEN 'listener_link_dead'
                ELSE 'whispered'
           END AS result
    FROM batch
    CROSS JOIN game.hearers(actor) AS near (hearers)
    LEFT JOIN LATERAL (
        SELECT character_id FROM accounts LEFT JOIN game.appearances(actor, hearers) AS seen ON entity = character_id
        WHERE character_id = ANY (hearers)
          AND CASE WHEN seen.entity IS NULL THEN game.lower(accounts.name) = detail
                   ELSE NOT seen.is_hidden AND strpos(seen.words, ' ' || game.fold(detail) || ' ') > 0 END
        ORDER BY seen.entity IS NOT NULL, character_id LIMIT 1) AS meant ON true
    LEFT JOIN online_components ON entity_id = character_id
)
SELECT result AS kind, actor, target, text, detail, 'whisper' AS channel, NULL::bigint[] AS audience,
       NULL::bigint AS spoken_by
FROM attempts
UNION ALL
SELECT 'whisper_seen', actor, target, NULL, NULL, NULL, array_remove(game.onlookers(actor), target), actor
FROM attempts WHERE result = 'whispered'
