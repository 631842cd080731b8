WITH attempts AS (
    SELECT actor, detail, text, own.rows, own.count,
           CASE WHEN kind = 'unalias' AND detail = '' THEN 'alias_unnamed'
                WHEN kind = 'unalias' THEN CASE WHEN is_known THEN 'alias_removed' ELSE 'no_such_alias' END
                WHEN detail = '' THEN CASE WHEN count > 0 THEN 'aliases_listed' ELSE 'no_aliases' END
                WHEN text = '' THEN CASE WHEN is_known THEN 'aliases_listed' ELSE 'no_such_alias' END
                WHEN detail !~ '^\S{1,20}$' OR detail IN ('alias', 'unalias') THEN 'alias_badly_named'
                WHEN count >= most_aliases AND NOT is_known THEN 'too_many_aliases'
                ELSE 'alias_set'
           END AS result
    FROM batch, engine.player_limits,
    LATERAL (SELECT count(*), bool_or(name = detail) AS is_known,
                    array_agg('  ' || name || ': ' || expansion ORDER BY name)
                        FILTER (WHERE detail IN ('', name)) AS rows
             FROM aliases WHERE character_id = actor) AS own
),
stored AS (
    INSERT INTO aliases SELECT actor, detail, text FROM attempts WHERE result = 'alias_set'
    ON CONFLICT (character_id, name) DO UPDATE SET expansion = excluded.expansion
),
forgotten AS (
    DELETE FROM aliases USING attempts WHERE character_id = actor AND name = detail AND result = 'alias_removed'
)
SELECT result AS kind, actor, detail, text, rows, count FROM attempts
