WITH checked AS (
    SELECT actor, name, board, text, capacity, held, last_number,
           CASE WHEN board IS NULL THEN 'no_board'
                WHEN staff_only AND NOT game.is_staff(role) THEN 'board_is_for_staff'
                WHEN text = '' THEN 'nothing_to_post'
                WHEN length(text) > 2000 THEN 'too_much_text'
                WHEN own >= 10 AND NOT game.is_staff(role) THEN 'too_many_notices'
           END AS refusal
    FROM batch
    JOIN accounts ON character_id = actor
    CROSS JOIN game.board_near(actor) AS board
    LEFT JOIN board_components ON entity_id = board,
    LATERAL (SELECT count(*) AS held, coalesce(max(number), 0) AS last_number,
                    count(*) FILTER (WHERE author_id = actor) AS own
             FROM notices WHERE board_id = board) AS pinned
),
-- Several may post on one board in a tick.
queued AS (
    SELECT *, count(*) FILTER (WHERE refusal IS NULL) OVER (PARTITION BY board ORDER BY actor) AS place FROM checked
),
attempts AS (
    SELECT actor, name, board, text, last_number + place AS number,
           coalesce(refusal, CASE WHEN held + place > capacity THEN 'board_full' ELSE 'posted' END) AS result
    FROM queued
),
added AS (
    INSERT INTO notices
    SELECT board, attempts.number, actor, name, text, now_ms FROM attempts, tick WHERE result = 'posted'
)
SELECT result AS kind, actor, board AS object, number, length(text), 2000 AS most,
       game.onlookers(actor) AS audience, actor AS spoken_by
FROM attempts
