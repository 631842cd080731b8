-- A member attacks a player to whom its faction is hostile, unless it is a coward that would flee at once.
WITH members AS MATERIALIZED (
    SELECT actor, faction_id
    FROM batch JOIN allegiance_components AS allegiance ON allegiance.entity_id = actor
    JOIN health_components AS body ON body.entity_id = actor
    WHERE attacks AND (SELECT game.is_module_on('combat'))
      AND (SELECT true FROM fighting_components WHERE entity_id = actor) IS NULL
      AND (SELECT health < max_health * below FROM coward_components WHERE entity_id = actor) IS NOT true
)
SELECT DISTINCT ON (actor) true AS issued, 'kill' AS kind, actor, player AS object
FROM members, tick, game.players_at_hand(actor, game.onlookers(actor))
WHERE (game.rank_with(player, faction_id)).stance = 'hostile' AND game.may_attack(actor, player)
ORDER BY actor, game.dice(seed, number, player, 'prey')
