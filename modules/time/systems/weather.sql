SELECT CASE WHEN weather IS NULL THEN 'no_weather' ELSE 'weather_told' END AS kind, actor, weather, description,
       CASE WHEN weather IS NOT NULL AND description IS NULL THEN 'plain' END AS variant
FROM batch CROSS JOIN game.room_of(actor) AS room CROSS JOIN game.exposure_of(room) AS exposure
LEFT JOIN LATERAL (SELECT weather, description FROM game.weather_now AS sky
                   WHERE sky.climate = exposure.climate AND (is_outdoors OR reaches_indoors) OFFSET 0) AS sky ON true
