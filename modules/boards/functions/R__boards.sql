-- The board that an actor means: the one looked at last if it is within reach, or else the first that is.
CREATE OR REPLACE FUNCTION game.board_near(actor bigint) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT entity_id
            FROM game.scope(actor) JOIN board_components USING (entity_id)
            LEFT JOIN last_boards ON character_id = actor AND board_id = entity_id
            WHERE is_reachable ORDER BY board_id IS NULL, list_order, entity_id LIMIT 1);
END $$;

-- The list of a board's notices as one reader sees it. Null if there are none.
CREATE OR REPLACE FUNCTION game.notice_lines(board bigint, reader bigint, now_ms bigint) RETURNS text[]
LANGUAGE sql STABLE AS $$
    SELECT array_agg(game.summary_line(number, '', now_ms - written_ms, game.byline(author_id, author), text)
                     ORDER BY number)
    FROM notices WHERE board_id = board AND NOT game.ignores(reader, author_id)
$$;

-- A board's notices follow when it is read or examined, so it is never "nothing special".
CREATE OR REPLACE FUNCTION engine.board_lists_notices(thing bigint, viewer bigint) RETURNS text
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT 'notices' FROM board_components WHERE entity_id = thing);
END $$;
