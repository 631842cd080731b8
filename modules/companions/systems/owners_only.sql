-- Only its owner rides a mount. Dismissing a companion releases it, unless that only puts it out of a group.
SELECT CASE kind WHEN 'board' THEN 'not_your_companion' ELSE 'release' END AS kind, actor, object,
       kind = 'dismiss' AS issued
FROM batch JOIN companion_components ON entity_id = object, game.companion_owner(object, NULL) AS owner
WHERE CASE kind
    WHEN 'board' THEN owner IS DISTINCT FROM actor AND game.is_vehicle(object)
    ELSE owner = actor AND (SELECT is_grouped FROM follower_components WHERE entity_id = object) IS NOT true END
