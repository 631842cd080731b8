SELECT CASE WHEN present.hour IS NULL THEN 'no_calendar' ELSE 'time_told' END AS kind, actor,
       game.clock_face(present.hour, least(59, greatest(0, (
           SELECT floor(60 - (due_ms - now_ms) * 60.0 * hours / day_ms)
           FROM calendar_clock, game.calendar WHERE only_row AND due_ms >= 0)))::integer) AS clock,
       period, weekday, day, month, season, year::text,
       CASE WHEN present.hour IS NOT NULL AND weekday IS NULL THEN 'no_weekday' END AS variant
FROM batch CROSS JOIN tick LEFT JOIN game.time_now AS present ON true
