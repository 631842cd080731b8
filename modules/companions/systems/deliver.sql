-- A shop puts what it sells in the buyer's hands. A companion is set down beside them.
WITH sold AS MATERIALIZED (
    SELECT actor, entity_id AS creature, row_number() OVER (PARTITION BY actor ORDER BY entity_id) AS number
    FROM batch JOIN position_components ON holder_id = actor JOIN companion_components USING (entity_id)
    WHERE entity_id >= object
),
allowed AS MATERIALIZED (
    SELECT * FROM sold WHERE number <= game.room_for_companions(actor)
)
SELECT 'companion_gained' AS kind, actor, creature AS object, game.onlookers(actor) AS audience
FROM allowed
WHERE (SELECT game.enlist(array_agg(creature), array_agg(actor), min(now_ms)) IS NOT NULL FROM allowed, tick)
ORDER BY creature
