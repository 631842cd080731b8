-- The usual prompt shows health only in a fight, so a session asks for it only from now until the foe is gone.
SELECT DISTINCT 'fight_began' AS kind, fighter AS actor
FROM batch, unnest(ARRAY[actor, object]) AS fighter
WHERE (SELECT true FROM fighting_components WHERE entity_id = fighter)
