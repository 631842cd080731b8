-- Summed, so that several kills in a tick are one change for each faction.
WITH changes AS MATERIALIZED (
    SELECT actor, faction, sum(worth::bigint * sign)::bigint AS change
    FROM batch JOIN allegiance_components ON entity_id = object, game.factions_concerned(faction_id)
    GROUP BY actor, faction ORDER BY actor, change, faction
)
SELECT event.* FROM changes, game.add_reputation(changes.actor, faction, change) AS event
