WITH asked AS MATERIALIZED (
    SELECT actor, EXISTS (SELECT FROM game.bank_near(actor)) AS is_at_bank FROM batch
)
SELECT CASE WHEN is_at_bank THEN 'statement_seen' ELSE 'no_bank' END AS kind, actor, 0::bigint AS line,
       CASE WHEN is_at_bank AND (SELECT true FROM bank_entries WHERE character_id = actor LIMIT 1) IS NULL
            THEN 'empty' END AS variant,
       NULL AS age, NULL::bigint AS amount, NULL::bigint AS balance, NULL AS other
FROM asked
UNION ALL
SELECT 'statement_line', actor, entry.number,
       entry.kind || CASE WHEN entry.kind IN ('sent', 'received') AND other_id IS NULL THEN '_unknown' ELSE '' END,
       game.short_age(now_ms - at_ms), coins, balance, (SELECT name FROM accounts WHERE character_id = other_id)
FROM asked JOIN bank_entries AS entry ON character_id = actor, tick
WHERE is_at_bank
ORDER BY actor, line
