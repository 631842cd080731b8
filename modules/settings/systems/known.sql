-- A session lays out what its player sees, so it is sent their settings whenever they may have changed.
SELECT 'settings_known' AS kind, actor, colour, width, prompt, paging, screen_reader
FROM batch LEFT JOIN character_settings ON character_id = actor
