WITH guarded AS MATERIALIZED (
    SELECT actor, object, text, guard.*
    FROM batch,
    LATERAL (SELECT * FROM guard_components
             WHERE entity_id <> actor AND entity_id = ANY (ARRAY(
                 SELECT nearby.entity_id
                 FROM position_components AS own JOIN position_components AS nearby USING (holder_id)
                 WHERE own.entity_id = actor))
             OFFSET 0) AS guard
)
SELECT DISTINCT ON (actor) 'way_guarded' AS kind, actor, guarded.entity_id AS object
FROM guarded
WHERE direction = coalesce((SELECT direction FROM game.way_meant(actor, text, object)), text)
  AND game.can_reach(guarded.entity_id, actor) AND game.perceives(guarded.entity_id, actor)
  AND (pass IS NULL OR NOT (game.is_a(actor, pass) OR EXISTS (
      SELECT FROM position_components AS held WHERE holder_id = actor AND game.is_a(held.entity_id, pass))))
ORDER BY actor, guarded.entity_id
