-- At login, tells a player who died while disconnected. Everyone is told where their corpse is, since a connection can
-- be dead for a while before the server notices.
WITH unseen AS (
    DELETE FROM game.unseen_deaths USING batch WHERE character_id = actor RETURNING actor
)
SELECT 'woke' AS kind, actor, 'while_away' AS variant, NULL::bigint AS object, NULL AS place FROM unseen
UNION ALL
SELECT 'woke', batch.actor, 'corpse', corpse.entity_id,
       room.title || CASE WHEN game.is_country(footing.holder_id)
                          THEN format(' (%s, %s)', game.cell(footing.x), game.cell(footing.y)) ELSE '' END
FROM batch JOIN corpse_components AS corpse ON corpse.owner_id = batch.actor,
     game.footing(corpse.entity_id) AS footing JOIN room_components AS room ON room.entity_id = footing.holder_id
WHERE EXISTS (SELECT FROM position_components AS held WHERE held.holder_id = corpse.entity_id)
   OR batch.actor IN (SELECT actor FROM unseen)
ORDER BY actor, object NULLS FIRST
