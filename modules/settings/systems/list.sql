SELECT 'settings_listed' AS kind, actor, detail, shown.*,
       CASE WHEN kind = 'setting_changed' THEN 'changed' WHEN detail <> '' THEN 'one' END AS variant
FROM batch
LEFT JOIN character_settings ON character_id = actor,
LATERAL (
    SELECT array_agg('  ' || rpad(name, 14) || coalesce(value, 'auto')) AS rows,
           min(coalesce(value, 'auto')) FILTER (WHERE name = detail) AS text
    FROM (VALUES ('colour', colour),
                 ('width', CASE width WHEN 0 THEN 'off' ELSE width::text END),
                 ('prompt', prompt),
                 ('paging', CASE paging WHEN 0 THEN 'off' ELSE paging::text END),
                 ('screenreader', CASE screen_reader WHEN true THEN 'on' WHEN false THEN 'off' END)
    ) AS setting (name, value)
) AS shown
