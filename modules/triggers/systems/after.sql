-- Triggers on events. Repeats are dropped, so that triggers which fire one another cannot multiply.
WITH watched AS MATERIALIZED (
    SELECT events.*, place, triggers
    FROM (SELECT kind, actor, object, target, text, min(number) AS number
          FROM (SELECT *, row_number() OVER () AS number FROM batch) AS numbered
          GROUP BY kind, actor, object, target, text) AS events,
         game.triggers_on(kind, actor, object, target, text)
    WHERE triggers <> '{}'
    ORDER BY number
),
scenes AS MATERIALIZED (
    -- A trigger that is fired keeps the object of the one that fired it. With no actor, it happens at its subject.
    SELECT triggers, CASE WHEN kind = 'fired'
        THEN ROW(NULL, actor, target, NULL, coalesce(game.place_of(actor), game.room_of(target)), text)::game.scene
        ELSE ROW(NULL, actor, object, target, place, text)::game.scene END AS scene
    FROM watched
)
SELECT event.*, game.quoted_in(event) AS spoken_by
FROM scenes, tick, unnest(game.fire(triggers, scene, number, now_ms, seed)) AS event
