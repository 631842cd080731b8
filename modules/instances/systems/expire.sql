-- Starts the clock of a copy that has emptied, and stops that of one in use again. One whose time is up, or that could
-- not be made, is handed to `clear`.
WITH due AS MATERIALIZED (
    SELECT copy_id, is_in_use, has_failed OR (NOT is_in_use AND clears_ms <= now_ms) AS is_over,
           coalesce(clears_ms, now_ms + coalesce(
               (SELECT lingers_ms FROM game.private_zones WHERE zone = zone_copy_use.zone), 0)) AS clears_ms
    FROM game.zone_copy_use, tick WHERE copy_id = ANY (ARRAY(SELECT object FROM batch))
),
timed AS (
    UPDATE zone_copy_visits AS visits SET clears_ms = CASE WHEN NOT is_in_use THEN due.clears_ms END
    FROM due WHERE visits.copy_id = due.copy_id
)
UPDATE game.zone_copies SET state = 'clearing' FROM due WHERE entity_id = copy_id AND is_over
