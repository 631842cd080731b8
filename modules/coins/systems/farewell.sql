-- players/farewell says the same of a character that leaves things behind. This is for one that has only coins.
SELECT 'belongings_left' AS kind, actor, game.watchers(game.whereabouts(actor), game.cell(x), game.cell(y)) AS audience
FROM batch JOIN position_components ON entity_id = actor
WHERE game.coins_of(actor) > 0 AND NOT EXISTS (SELECT FROM position_components AS held WHERE held.holder_id = actor)
