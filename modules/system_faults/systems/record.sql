-- The tick's own news: the detail is the system, the text its error, and the amount the revision that failed. If only
-- one row failed, the object is the entity concerned, and the system stays as it is.
WITH news AS (
    SELECT DISTINCT ON (detail) *, kind <> 'system.row_failed' AS is_off FROM batch
),
recorded AS (
    INSERT INTO engine.system_states AS known
        (system, revision, error, stays_off, off_in_epoch, off_until_ms)
    SELECT detail, amount, text, kind = 'system_stopped', epoch, CASE WHEN is_off THEN now_ms + 60000 ELSE 0 END
    FROM news, tick
    ON CONFLICT (system) DO UPDATE
    SET error = excluded.error, failed_at = excluded.failed_at, stays_off = excluded.stays_off,
        off_in_epoch = excluded.off_in_epoch, off_until_ms = excluded.off_until_ms
    WHERE known.revision = excluded.revision
    RETURNING system, error, stays_off
)
SELECT 'system_reported' AS kind, system, error, game.label_for_staff(news.object) AS subject,
       CASE WHEN NOT is_off THEN 'for_a_row' WHEN NOT stays_off THEN 'for_a_minute' END AS variant,
       ARRAY(SELECT character_id FROM accounts WHERE role <> 'player' AND game.minds_systems(role)) AS audience
FROM recorded JOIN news ON detail = system
