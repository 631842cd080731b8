WITH shown AS (
    SELECT actor, 'reports_counted' AS kind, NULL::bigint AS id FROM batch WHERE text = ''
    UNION ALL
    SELECT actor, 'report_listed', id
    FROM batch, (SELECT id FROM reports WHERE resolved_by IS NULL ORDER BY id LIMIT 50) AS oldest WHERE text = ''
    UNION ALL
    SELECT actor, CASE WHEN id IS NULL THEN 'no_such_report' ELSE 'report_shown' END, id
    FROM batch LEFT JOIN reports ON id::text = batch.text WHERE batch.text <> ''
)
SELECT shown.kind, actor, id AS number, reports.kind AS topic, author, game.time_in_words(at) AS at, place, text,
       CASE WHEN length(text) > 50 THEN left(text, 47) || '...' ELSE text END AS summary, resolved_by, resolution,
       (SELECT count(*) FROM reports AS unread WHERE unread.resolved_by IS NULL) AS count
FROM shown LEFT JOIN reports USING (id)
ORDER BY id NULLS FIRST
