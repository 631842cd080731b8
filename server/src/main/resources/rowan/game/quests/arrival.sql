SELECT news.kind, actor, object, amount, text, task, things
FROM batch, jsonb_to_record(detail::jsonb) AS news (kind text, task text, things bigint[])
