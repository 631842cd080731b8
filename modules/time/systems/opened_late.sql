-- A door that is opened from the inside out of hours shuts again after ten seconds.
INSERT INTO time_followers (entity_id, due_ms)
SELECT DISTINCT object, now_ms + 10000 FROM batch, tick WHERE game.closed_for_now(object, actor) IS NOT NULL
ON CONFLICT (entity_id) DO UPDATE SET due_ms = excluded.due_ms
