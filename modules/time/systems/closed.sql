SELECT 'outside_hours' AS kind, actor, closed AS object, game.clock_face(opens, 0) AS opens,
       game.clock_face(closes, 0) AS closes, string_to_array(during, '|') AS during,
       CASE WHEN during IS NOT NULL THEN 'during' END AS variant
FROM batch, game.closed_to(kind, actor, object, target) AS closed,
     LATERAL (SELECT opens, closes, during FROM hours_components WHERE entity_id = closed OFFSET 0) AS hours
