SELECT 'notices_listed' AS kind, actor, object, rows, CASE WHEN rows IS NULL THEN 'none' END AS variant
FROM tick, batch JOIN board_components ON entity_id = object, game.notice_lines(object, actor, now_ms) AS rows
