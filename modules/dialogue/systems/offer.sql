-- This is an action of its own, so that quests and triggers have answered the node before its choices are judged.
-- The object is the speaker, and the target the node.
SELECT game.ask(actor, 'dialogue_reply', 'menu', message => 'dialogue_prompt', choices => choices, labels => labels,
                object => object, target => target, detail => number::text, nearby => true) AS kind, actor
FROM batch, tick,
     LATERAL (SELECT array_agg(game.choice_value(choice)) AS choices, array_agg(choice.text) AS labels
              FROM game.choices_at(target, actor, object, number, seed) AS choice) AS offered
WHERE choices IS NOT NULL AND game.can_reach(actor, object)
