INSERT INTO served_mutes SELECT character_id, ends_at FROM batch JOIN game.unserved_mutes ON character_id = object
WHERE ends_at IS NOT NULL
ON CONFLICT (character_id) DO UPDATE SET ended_at = excluded.ended_at
