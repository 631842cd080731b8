SELECT CASE WHEN access.channel IS NULL THEN 'no_such_channel' ELSE 'history_shown' END AS kind, actor, detail, rows,
       CASE WHEN detail = '' THEN 'unnamed' WHEN rows IS NULL THEN 'none' END AS variant
FROM tick, batch
LEFT JOIN game.channel_access AS access ON character_id = actor AND channel = detail,
LATERAL (
    SELECT array_agg(format('%4s  %s: %s', game.short_age(now_ms - written_ms), game.byline(author_id, author),
                            line.text) ORDER BY line.number) AS rows
    FROM channel_lines AS line
    WHERE line.channel = access.channel AND (staff_only OR NOT was_staff_only) AND NOT game.ignores(actor, author_id)
) AS listed
