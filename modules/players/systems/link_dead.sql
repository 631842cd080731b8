-- Bodies that were online when the last server stopped are link-dead now. Those whose time is up leave.
WITH stranded AS (
    SELECT entity_id FROM online_components
    WHERE entity_id = ANY (ARRAY(SELECT object FROM batch))
      AND leaves_at_ms IS NULL AND epoch < (SELECT epoch FROM tick)
    FOR NO KEY UPDATE SKIP LOCKED
),
marked AS (
    UPDATE online_components SET leaves_at_ms = now_ms + game.link_dead_ms()
    FROM stranded, tick WHERE online_components.entity_id = stranded.entity_id
)
SELECT 'leaving' AS kind, entity_id AS actor
FROM online_components JOIN position_components USING (entity_id)
WHERE entity_id = ANY (ARRAY(SELECT object FROM batch)) AND leaves_at_ms <= (SELECT now_ms FROM tick)
ORDER BY leaves_at_ms
FOR NO KEY UPDATE SKIP LOCKED
