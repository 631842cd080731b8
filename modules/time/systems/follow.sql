SELECT event.*
FROM (SELECT array_agg(DISTINCT CASE WHEN kind ~ ':(calendar|climate)$' THEN 'time:set' ELSE kind END) AS kinds,
             array_agg(object) FILTER (WHERE kind ~ ':(room|country|exposure|timed_description|hours)$') AS edited
      FROM batch) AS changes,
     tick, game.follow_changes(kinds, edited, now_ms) AS event
