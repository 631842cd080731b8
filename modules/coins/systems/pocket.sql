-- A pile that comes into the hands of someone with a purse goes into it.
WITH piles AS MATERIALIZED (
    SELECT entity_id FROM batch JOIN pile_components ON entity_id = object
    UNION
    SELECT entity_id FROM batch JOIN position_components ON holder_id = actor JOIN pile_components USING (entity_id)
    WHERE kind IN ('things_returned', 'quest_finished')
    ORDER BY 1
)
SELECT 'destroyed' AS kind, entity_id AS object FROM piles WHERE game.pocket(entity_id)
