-- A fighter whose foe is dead or gone switches to another attacker, or else stops fighting.
WITH parted AS (
    SELECT DISTINCT actor, object,
           (SELECT entity_id
            FROM (SELECT entity_id FROM fighting_components WHERE foe_id = actor AND entity_id <> object
                  ORDER BY entity_id OFFSET 0) AS attackers
            WHERE CASE WHEN game.can_reach(actor, entity_id) THEN game.may_attack(actor, entity_id) END
            LIMIT 1) AS next_foe
    FROM batch
),
stopped AS (
    DELETE FROM fighting_components USING parted WHERE entity_id = actor AND foe_id = object AND next_foe IS NULL
),
turned AS (
    UPDATE fighting_components SET foe_id = next_foe
    FROM parted WHERE entity_id = actor AND foe_id = object AND next_foe IS NOT NULL
    RETURNING actor, next_foe
)
SELECT 'turned' AS kind, actor, next_foe AS object FROM turned ORDER BY actor
