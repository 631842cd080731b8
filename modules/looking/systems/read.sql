-- A thing whose text another module lists can be read even with no writing of its own.
SELECT CASE WHEN readable.text <> '' OR engine.ask_hooks('lists_its_own_text', object, actor) IS NOT NULL
            THEN 'was_read' ELSE 'nothing_written' END AS kind,
       actor, object, readable.text AS writing, game.onlookers(actor) AS audience
FROM batch LEFT JOIN readable_components AS readable ON entity_id = object
