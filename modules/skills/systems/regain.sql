-- Mana comes back a point at a time. A row that is handled late gets all the points that it has missed.
WITH due AS (
    SELECT entity_id, mana AS mana_before FROM mana_components
    WHERE entity_id = ANY (ARRAY(SELECT object FROM batch)) AND regen_ms IS NOT NULL
    FOR NO KEY UPDATE SKIP LOCKED
),
regained AS (
    UPDATE mana_components AS pool
    SET mana = least(max_mana,
                     mana + CASE WHEN regen_due_ms < 0 THEN 0 ELSE (now_ms - regen_due_ms) / regen_ms + 1 END),
        regen_due_ms = game.next_due(regen_due_ms, regen_ms, now_ms)
    FROM due, tick WHERE pool.entity_id = due.entity_id
    RETURNING pool.entity_id AS actor, mana <> mana_before AS has_changed
)
SELECT 'vitals_changed' AS kind, actor
FROM regained WHERE has_changed AND (SELECT true FROM player_components WHERE entity_id = actor)
