DELETE FROM stances USING batch WHERE character_id = actor
