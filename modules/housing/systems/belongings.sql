WITH at_home AS MATERIALIZED (
    SELECT actor, game.home_refusal(kind, actor, object, target, room_id) AS refusal
    FROM batch JOIN tenancies ON room_id = game.room_of(actor)
)
SELECT refusal AS kind, actor FROM at_home WHERE refusal IS NOT NULL
