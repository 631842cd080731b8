-- Refuses, before anything is paid, to sell more companions than the buyer has room for.
SELECT DISTINCT 'too_many_companions' AS kind, actor
FROM batch, tick, game.wares_meant(game.shops_meant(actor, target), text, now_ms)
WHERE CASE WHEN engine.parts_of(engine.recipe(what)) -> 'companion' IS NOT NULL
           THEN game.amount_meant(coalesce(amount, 1), coalesce(remaining, 1000)) > game.room_for_companions(actor) END
