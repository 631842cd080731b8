-- The login has already looked, but a ban, a deletion or another login may have come between that and this tick.
WITH attempts AS (
    SELECT actor,
           CASE WHEN accounts.id IS NULL OR is_being_deleted
                     OR EXISTS (SELECT FROM game.ban_on(accounts.id, last_address)) THEN 'barred'
                WHEN game.blocking_character(actor) IS NOT NULL THEN 'second_character'
           END AS refusal
    FROM batch LEFT JOIN accounts ON accounts.character_id = actor
),
-- Of an account's characters that enter in one tick, the oldest is let in.
ranked AS (
    SELECT actor, refusal,
           row_number() OVER (PARTITION BY game.account_characters(actor) ORDER BY refusal NULLS FIRST, actor) AS turn
    FROM attempts
)
SELECT unnest(ARRAY['shut_out', 'disconnected']) AS kind, actor,
       nullif(coalesce(refusal, 'second_character'), 'barred') AS variant
FROM ranked
WHERE refusal IS NOT NULL
   OR (turn > 1 AND NOT (SELECT may_play_together FROM game.account_limits WHERE only_row)
       AND (SELECT true FROM online_components AS online WHERE online.entity_id = actor) IS NULL)
