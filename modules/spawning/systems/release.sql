-- A spawned thing that is picked up no longer counts, so its spawner makes another. As a copy, it is cleared by the
-- zone's reset once it lies loose.
WITH released AS (
    DELETE FROM spawned_components USING batch WHERE entity_id = object RETURNING entity_id, spawner_id
)
INSERT INTO copy_components
SELECT released.entity_id, key FROM released, game.keyed(spawner_id)
ON CONFLICT DO NOTHING
