-- To a player, `inspect` is another word for `examine`. So it is to a builder who is outside their zones.
SELECT CASE WHEN game.may_build(actor, coalesce((SELECT key FROM engine.keys WHERE entity_id = object),
                                                game.key_of(game.room_of(actor))))
            THEN 'build_inspect' ELSE 'examine' END AS kind,
       actor, object, true AS issued
FROM batch
