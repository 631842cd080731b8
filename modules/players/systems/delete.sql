SELECT 'character_deleted' AS kind FROM (SELECT DISTINCT actor FROM batch) AS leavers, game.delete_character(actor)
