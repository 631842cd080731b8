WITH remembered AS (
    INSERT INTO last_boards
    SELECT DISTINCT ON (actor) actor, object
    FROM batch JOIN board_components ON entity_id = object JOIN accounts ON character_id = actor
    ON CONFLICT (character_id) DO UPDATE SET board_id = excluded.board_id
        WHERE last_boards.board_id <> excluded.board_id
)
SELECT kind FROM batch WHERE false
