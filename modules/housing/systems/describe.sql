-- With no words it opens the editor, whose answer is `write_home`.
WITH asked AS MATERIALIZED (
    SELECT actor, room_id, length(text), CASE WHEN kind <> 'clear_home' THEN text END AS words,
           CASE WHEN room_id IS NULL OR room_id <> object THEN 'no_home'
                WHEN length(text) > 2000 THEN 'home_words_too_long'
                WHEN kind = 'describe_home' AND text = ''
                    THEN game.ask(actor, 'write_home', 'text', message => 'home_words_asked', object => room_id,
                                  draft => description)
                ELSE 'home_described' END AS outcome
    FROM batch LEFT JOIN tenancies ON character_id = actor
),
written AS (
    UPDATE tenancies SET description = words FROM asked WHERE character_id = actor AND outcome = 'home_described'
)
SELECT outcome AS kind, actor, game.indented_lines(words) AS own_words, length,
       CASE WHEN outcome = 'home_described' AND words IS NULL THEN 'blank' END AS variant
FROM asked
