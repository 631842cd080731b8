SELECT 'too_dark' AS kind, actor FROM batch WHERE NOT game.is_lit(game.place_of(actor))
