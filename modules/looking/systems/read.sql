-- Reading a board lists its notices, whether or not it has writing of its own.
SELECT CASE WHEN readable.text <> '' OR (SELECT true FROM board_components WHERE entity_id = object) THEN 'was_read'
            ELSE 'nothing_written' END AS kind,
       actor, object, readable.text AS writing, game.onlookers(actor) AS audience
FROM batch LEFT JOIN readable_components AS readable ON entity_id = object
