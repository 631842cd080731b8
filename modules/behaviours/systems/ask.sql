SELECT 'asked' AS kind, actor, object, text, reply, CASE WHEN reply IS NULL THEN 'unanswered' END AS variant,
       game.onlookers(actor) AS audience, actor AS spoken_by
FROM batch, game.reply_of(object, text) AS reply
WHERE text <> '' OR engine.ask_hooks('talks_itself', object, actor) IS NULL
