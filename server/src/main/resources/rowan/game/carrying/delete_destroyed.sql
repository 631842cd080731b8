-- The second half of game.vanish.
DELETE FROM entities USING batch WHERE id = object
