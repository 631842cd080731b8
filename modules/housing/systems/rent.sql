WITH attempts AS MATERIALIZED (
    SELECT actor, room, game.rent_home(actor, room, now_ms) AS outcome FROM batch, tick, game.place_of(actor) AS room
)
SELECT outcome AS kind, actor, room AS object, (SELECT rent FROM home_components WHERE entity_id = room) AS amount,
       game.onlookers(actor) AS audience
FROM attempts
