-- The tick's own news: the detail is the system, the text its error, and the amount the revision that failed.
WITH recorded AS (
    INSERT INTO engine.system_states AS known
        (system, revision, error, stays_off, off_in_epoch, off_until_ms)
    SELECT DISTINCT ON (detail) detail, amount, text, kind = 'system_stopped', epoch, now_ms + 60000
    FROM batch, tick
    ON CONFLICT (system) DO UPDATE
    SET error = excluded.error, failed_at = excluded.failed_at, stays_off = excluded.stays_off,
        off_in_epoch = excluded.off_in_epoch, off_until_ms = excluded.off_until_ms
    WHERE known.revision = excluded.revision
    RETURNING system, error, stays_off
)
SELECT 'system_reported' AS kind, system, error, CASE WHEN NOT stays_off THEN 'for_a_minute' END AS variant,
       ARRAY(SELECT character_id FROM accounts WHERE role <> 'player' AND game.minds_systems(role)) AS audience
FROM recorded
