-- A pile that comes into the hands of someone with a purse goes into it.
WITH piles AS MATERIALIZED (
    SELECT DISTINCT object FROM batch JOIN pile_components ON entity_id = object ORDER BY object
)
SELECT 'destroyed' AS kind, object FROM piles WHERE game.pocket(object)
