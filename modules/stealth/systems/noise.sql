-- Noise ends hiding. Fighting also ends invisibility, unless that is for good.
WITH visible AS (
    DELETE FROM invisible_components USING batch
    WHERE entity_id = actor AND ends_ms IS NOT NULL AND kind IN ('attacked', 'shot', 'combat.blow')
    RETURNING actor
)
SELECT 'revealed' AS kind, actor, game.onlookers(actor) AS audience
FROM game.reveal_all(ARRAY(SELECT actor FROM batch)) AS actor
UNION ALL
SELECT 'turned_visible', actor, game.onlookers(actor) FROM visible
