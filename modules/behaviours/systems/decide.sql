-- Each behaviour proposes an action, and each creature takes its most urgent.
WITH creatures AS MATERIALIZED (
    SELECT actor, game.place_of(actor) AS place,
           EXISTS (SELECT FROM fighting_components WHERE entity_id = actor) AS is_fighting,
           game.dice(seed, number, actor, 'whether') AS whether, game.dice(seed, number, actor, 'which') AS which,
           seed, number
    FROM batch, tick
),
hostile AS (
    SELECT creatures.*, wary.entity_id IS NOT NULL AS is_wary, x, y,
           row_number() OVER (PARTITION BY place, x, y) = 1 AS is_first
    FROM creatures
    JOIN position_components AS here ON here.entity_id = actor
    LEFT JOIN wary_components AS wary ON wary.entity_id = actor
    WHERE (wary.entity_id IS NOT NULL OR (SELECT NOT is_fighting FROM aggressive_components WHERE entity_id = actor))
      AND (SELECT game.is_module_on('combat'))
),
-- Who is in sight is found once for each spot, as that is slow in a dark room full of things.
watching AS (
    SELECT *, max(CASE WHEN is_first THEN game.onlookers(actor) END) OVER (PARTITION BY place, x, y) AS in_sight
    FROM hostile
),
threats AS MATERIALIZED (
    SELECT watching.*, players.*, is_wary AND sees_a_weapon AND NOT game.is_armed(actor) AS is_outmatched
    FROM watching,
    LATERAL (SELECT bool_or(game.is_armed(player)) AS sees_a_weapon,
                    (array_agg(player ORDER BY game.dice(seed, number, player, 'prey'))
                        FILTER (WHERE game.may_attack(actor, player)))[1] AS prey
             FROM game.players_at_hand(actor, in_sight)
             WHERE engine.ask_hooks('spares', actor, player) IS NULL) AS players
),
-- A patrol that has reached its next room advances to the following leg.
patrols AS (
    UPDATE patrol_components
    SET leg = (leg + (game.key_of(place) IS NOT DISTINCT FROM route[1 + leg % cardinality(route)])::integer)
              % cardinality(route)
    FROM creatures WHERE entity_id = actor AND whether < chance AND NOT is_fighting
    RETURNING actor, place, route, route[1 + leg] AS goal
),
proposals (urgency, kind, actor, object, text) AS (
    SELECT 1, 'flee', actor, NULL::bigint, NULL
    FROM creatures JOIN coward_components AS coward ON coward.entity_id = actor
    JOIN health_components AS body ON body.entity_id = actor
    WHERE is_fighting AND health < max_health * below
    UNION ALL
    SELECT 2, CASE WHEN is_fighting THEN 'flee' ELSE 'go' END, actor, NULL, game.way_within_zone(actor, which)
    FROM threats WHERE is_outmatched
    UNION ALL
    SELECT 3, 'kill', actor, prey, NULL
    FROM threats
    WHERE prey IS NOT NULL AND NOT is_fighting
      AND NOT EXISTS (SELECT FROM coward_components JOIN health_components USING (entity_id)
                      WHERE entity_id = actor AND health < max_health * below)
    UNION ALL
    SELECT 4, 'take', actor, loot, NULL
    FROM creatures JOIN scavenger_components ON entity_id = actor,
    LATERAL (SELECT entity_id AS loot FROM position_components JOIN takeable_components USING (entity_id)
             WHERE holder_id = place AND entity_id <> actor AND whether < chance AND NOT is_fighting
               AND game.can_reach(actor, entity_id) AND game.perceives(actor, entity_id)
             ORDER BY entity_id LIMIT 1) AS lying
    WHERE (SELECT game.is_answered('take'))
    UNION ALL
    -- One that has been driven off its route rejoins it wherever it can.
    SELECT 5, 'go', actor, NULL,
           (SELECT direction FROM game.portals_perceived(actor, place)
            WHERE game.key_of(destination_id) = ANY (route)
            ORDER BY game.key_of(destination_id) = goal DESC, direction LIMIT 1)
    FROM patrols
    UNION ALL
    SELECT 6, 'go', actor, NULL, game.way_within_zone(actor, which)
    FROM creatures JOIN wanderer_components ON entity_id = actor
    WHERE whether < chance AND NOT is_fighting
)
SELECT DISTINCT ON (actor) true AS issued, kind, actor, object, text
FROM proposals
WHERE kind <> 'go' OR text IS NOT NULL
ORDER BY actor, urgency
