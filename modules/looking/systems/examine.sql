-- Other modules add their own lines to the event: whether it is open, what it holds, what it wears.
-- What a player has written of themself has a column and a message of its own, so that it is never taken for markup.
SELECT 'examined' AS kind, actor, object, described.description, own.text AS own_words,
       CASE WHEN own.text IS NOT NULL THEN 'own_words'
            WHEN described.description IS NULL
                 AND engine.ask_hooks('lists_its_own_text', object, actor) IS NULL THEN 'plain'
       END AS variant
FROM batch LEFT JOIN game.appearances(actor, ARRAY[object]) AS alias ON true,
coalesce(alias.description, engine.ask_hooks('own_words', object, actor)) AS own (text),
LATERAL (
    SELECT coalesce(engine.ask_hooks('description_now', object, actor),
                    (SELECT nullif(text, '') FROM description_components WHERE entity_id = object),
                    (SELECT nullif(text, '') FROM readable_components WHERE entity_id = object),
                    (SELECT nullif(text, '') FROM notable_components WHERE entity_id = object AND alias.name IS NULL))
               AS description
    OFFSET 0
) AS described
