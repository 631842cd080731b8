-- Searching always gets an answer. Examining and opening mention contents only if there are any to be seen.
WITH lookers AS MATERIALIZED (
    SELECT kind, actor, object, is_surface, shows_contents
    FROM batch LEFT JOIN game.containers ON entity_id = object
    WHERE game.is_lit(game.place_of(actor))
)
SELECT 'contents_seen' AS kind, CASE WHEN shown.is_surface THEN 'on' END AS variant,
       NULL::bigint AS actor, ARRAY[actor] AS audience, holder AS object, things
FROM lookers, game.contents_shown(ARRAY[object], actor) AS shown
UNION ALL
SELECT CASE WHEN NOT shows_contents THEN 'search_shut' ELSE 'seen_empty' END,
       CASE WHEN is_surface IS NULL THEN 'no_container' WHEN is_surface THEN 'on' END, actor, NULL, object, NULL
FROM lookers
WHERE kind = 'search' AND NOT EXISTS (SELECT FROM game.contents_shown(ARRAY[object], actor))
