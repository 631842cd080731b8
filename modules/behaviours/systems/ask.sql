-- The answer with the longest topic among the words asked, or else the one with no topic.
SELECT 'asked' AS kind, actor, object, text, reply, CASE WHEN reply IS NULL THEN 'unanswered' END AS variant,
       game.onlookers(actor) AS audience, actor AS spoken_by
FROM batch
LEFT JOIN LATERAL (
    SELECT reply
    FROM answer_components LEFT JOIN unnest(topics) AS topic ON true
    WHERE entity_id = ANY (game.answers(object))
      AND (topic IS NULL OR strpos(' ' || text || ' ', ' ' || topic || ' ') > 0
           OR strpos(' ' || text || ' ', ' ' || game.plural_word(topic) || ' ') > 0)
    ORDER BY length(topic) DESC NULLS LAST, speaker LIKE '%/%' DESC, speaker
    LIMIT 1
) AS best ON true
