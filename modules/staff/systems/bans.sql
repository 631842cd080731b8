WITH sanctions AS (
    SELECT 'ban' AS variant, account_id, addresses, reason, banned_by AS staff, starts_at, time_left FROM bans_in_force
    UNION ALL
    SELECT 'mute', account_id, NULL, reason, muted_by, starts_at, time_left FROM mutes_in_force
),
found AS (
    SELECT actor, variant, coalesce(name, addresses::text) AS name, reason, staff,
           game.span_in_words(time_left) AS span,
           row_number() OVER (PARTITION BY actor ORDER BY starts_at DESC, name) AS line
    FROM batch, sanctions LEFT JOIN accounts ON id = account_id
    WHERE starts_with(game.lower(coalesce(name, addresses::text)), game.lower(text))
)
SELECT CASE WHEN line IS NULL THEN 'no_sanctions' WHEN line <= 100 THEN 'sanction' ELSE 'more_sanctions' END AS kind,
       actor, variant, name, reason, staff, span
FROM batch LEFT JOIN found USING (actor)
WHERE coalesce(line, 0) <= 101
ORDER BY line
