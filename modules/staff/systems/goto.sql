WITH attempts AS MATERIALIZED (
    SELECT actor, word, anchor,
           EXISTS (SELECT FROM room_components WHERE entity_id = game.room_of(anchor)) AS is_somewhere
    FROM batch, game.first_word(text) AS word,
         coalesce((SELECT character_id FROM accounts WHERE game.lower(name) = word),
                  (SELECT entity_id FROM engine.keys WHERE key = text)) AS anchor
)
SELECT 'nowhere_to_go' AS kind, actor, NULL::bigint AS object, NULL AS variant, NULL::bigint[] AS audience, word AS name
FROM attempts WHERE NOT is_somewhere
UNION ALL
SELECT kind, event.actor, object, variant, audience, NULL
FROM (SELECT * FROM attempts WHERE is_somewhere OFFSET 0) AS allowed, game.bring(allowed.actor, anchor) AS event
