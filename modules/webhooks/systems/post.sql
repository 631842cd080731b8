-- An event's text and detail leave the game only if the webhook's words show them, and never those of a muted player.
-- An emote has no actor, and is spoken by its target.
WITH happened AS MATERIALIZED (SELECT *, row_number() OVER () AS number FROM batch),
muted AS MATERIALIZED (
    SELECT speaker FROM game.speech_limits(ARRAY(SELECT DISTINCT coalesce(actor, target) FROM batch)) WHERE is_muted
),
chosen AS (
    SELECT number, hook.name, hook.format, words, kind, actor, object, target, amount,
           CASE WHEN words LIKE '%{text}%' THEN text END AS text,
           CASE WHEN words LIKE '%{detail}%' THEN detail END AS detail
    FROM happened
    JOIN webhook_components AS hook
        ON CASE kind WHEN 'chatted' THEN detail = ANY (hook.channels) ELSE hook.events -> kind IS NOT NULL END,
    coalesce(hook.events ->> kind, '[{detail}] {actor}: {text}') AS words
),
posts AS (
    SELECT number, name, game.webhook_body(format, kind, words, jsonb_build_object(
               'actor', (SELECT named.name FROM name_components AS named WHERE named.entity_id = actor),
               'object', (SELECT named.name FROM name_components AS named WHERE named.entity_id = object),
               'target', (SELECT named.name FROM name_components AS named WHERE named.entity_id = target),
               'amount', amount, 'coins amount', amount || ' ' || game.currency(amount <> 1),
               'text', text, 'detail', detail)) AS body
    FROM chosen
    WHERE concat(text, detail) = '' OR NOT EXISTS (SELECT FROM muted WHERE speaker = coalesce(actor, target))
)
SELECT NULL AS kind
FROM (SELECT game.post(array_agg(name ORDER BY number, name), array_agg(body ORDER BY number, name)) AS queued
      FROM posts HAVING count(*) > 0) AS posted
WHERE queued IS NULL
