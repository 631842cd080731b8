-- If no opening node suits, the speaker gives its usual answer.
WITH talks AS MATERIALIZED (
    SELECT actor, object, game.can_reach(actor, object) AS is_near,
           (SELECT opening FROM unnest(game.opening_nodes(object)) WITH ORDINALITY AS listed (opening, turn)
            WHERE (game.node_meant(opening, actor, object, number, seed)).entity_id IS NOT NULL
            ORDER BY turn LIMIT 1) AS opening
    FROM batch, tick WHERE text = '' AND game.has_dialogue(object, actor) IS NOT NULL
),
ended AS (
    DELETE FROM game.questions USING talks WHERE asked_id = actor AND action = 'dialogue_reply' AND is_near
)
SELECT event.*, NULL AS reply, false AS issued
FROM talks, game.event('out_of_reach', actor, object) AS event WHERE NOT is_near
UNION ALL
SELECT event.*, reply, false
FROM talks, game.reply_of(object, '') AS reply,
     game.event('asked', actor, object, text => '', audience => game.onlookers(actor), variant => CASE
         WHEN opening IS NOT NULL THEN 'dialogue' WHEN reply IS NULL THEN 'unanswered' END) AS event
WHERE is_near
UNION ALL
SELECT event.*, NULL, event.kind = 'dialogue_offer'
FROM talks, tick, game.converse(opening, actor, object, number, now_ms, seed) AS event WHERE is_near
