-- Who may fight whom, and who is fighting.

-- Whether a thing can be attacked at all. One row, which the planner inlines.
CREATE OR REPLACE FUNCTION game.as_target(thing bigint) RETURNS TABLE (is_fightable boolean) LANGUAGE sql STABLE AS $$
    SELECT (SELECT true FROM health_components WHERE entity_id = thing) IS NOT NULL
       AND (SELECT true FROM safe_components WHERE entity_id = thing) IS NULL
       AND (SELECT true FROM game.awaiting_reconnection WHERE entity_id = thing) IS NULL
$$;

CREATE OR REPLACE FUNCTION game.is_fightable(thing bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT is_fightable FROM game.as_target(thing));
END $$;

-- Whether an actor is forbidden to attack a player, when the two are in these rooms. A creature that is
-- reserved for a player counts as one, on either side.
CREATE OR REPLACE FUNCTION game.must_keep_peace(actor bigint, rooms bigint[]) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM player_components WHERE entity_id = actor)
       AND NOT EXISTS (SELECT FROM accounts WHERE character_id = actor)
       AND NOT EXISTS (SELECT FROM game.reserved_things WHERE entity_id = actor) THEN
        RETURN false;
    END IF;
    RETURN NOT (SELECT players_fight FROM game.combat_rules)
       AND NOT rooms <@ ARRAY(SELECT entity_id FROM arena_components WHERE entity_id = ANY (rooms));
END $$;

-- One row, which the planner inlines: the refusal that an attack would meet at any distance, or null, and whether the
-- target is in reach. For a creature that stands beside its attacker, it calls no PL/pgSQL.
CREATE OR REPLACE FUNCTION game.attack_on(actor bigint, target bigint) RETURNS TABLE (refusal text, is_in_reach boolean)
LANGUAGE sql STABLE AS $$
    SELECT CASE WHEN actor = target THEN 'attacking_self'
                WHEN NOT is_fightable THEN 'not_fightable'
                WHEN (SELECT true FROM safe_components WHERE entity_id = ANY (rooms) LIMIT 1) THEN 'safe_place'
                WHEN coalesce((SELECT true FROM player_components WHERE entity_id = target),
                              (SELECT true FROM accounts WHERE character_id = target),
                              (SELECT true FROM game.reserved_things WHERE entity_id = target), false)
                     AND game.must_keep_peace(actor, rooms) THEN 'players_at_peace' END,
           shared_room IS NOT NULL OR game.can_reach(actor, target)
    FROM (SELECT shared_room, CASE WHEN shared_room IS NULL THEN ARRAY[game.room_of(actor), game.room_of(target)]
                                   ELSE ARRAY[shared_room] END AS rooms
          FROM (SELECT (SELECT holder_id FROM position_components AS here
                        WHERE entity_id = actor
                          AND (holder_id, x, y) = (SELECT holder_id, x, y FROM position_components
                                                   WHERE entity_id = target)
                          AND (SELECT holder_id FROM position_components WHERE entity_id = here.holder_id) IS NULL
                       ) AS shared_room OFFSET 0) AS found
          OFFSET 0) AS placed,
         game.as_target(target)
    OFFSET 0
$$;

CREATE OR REPLACE FUNCTION game.why_not_attack(actor bigint, target bigint) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT refusal FROM game.attack_on(actor, target));
END $$;

CREATE OR REPLACE FUNCTION game.may_attack(actor bigint, target bigint) RETURNS boolean LANGUAGE sql STABLE
RETURN game.why_not_attack(actor, target) IS NULL;

-- The fighters whose blow is due, and since when. For one who is_in_step, due_ms is not updated: it strikes at the
-- first time after the last round that is due_ms plus a multiple of round_ms.
CREATE OR REPLACE FUNCTION game.fighters_due(now_ms bigint)
RETURNS TABLE (entity_id bigint, foe_id bigint, has_moved boolean, is_in_step boolean, strikes_ms bigint)
LANGUAGE sql STABLE AS $$
    SELECT entity_id, foe_id, has_moved, is_in_step, strikes_ms
    FROM (SELECT (SELECT struck_ms FROM engine.last_round), (SELECT round_ms FROM game.combat_rules)
          OFFSET 0) AS timing,
         fighting_components,
    LATERAL (SELECT CASE WHEN is_in_step AND due_ms <= struck_ms THEN game.next_due(due_ms, round_ms, struck_ms)
                         ELSE due_ms END AS strikes_ms) AS next_blow
    WHERE strikes_ms <= now_ms
$$;

-- Someone within reach who attacks this fighter, or its foe if that is fighting too. So a door is no opponent.
CREATE OR REPLACE FUNCTION game.opponent(fighter bigint) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT entity_id
            FROM (SELECT entity_id FROM fighting_components WHERE foe_id = fighter
                  UNION
                  SELECT foe.entity_id FROM fighting_components AS own
                  JOIN fighting_components AS foe ON foe.entity_id = own.foe_id WHERE own.entity_id = fighter
                  ORDER BY 1 OFFSET 0) AS opponents
            WHERE game.can_reach(fighter, entity_id) LIMIT 1);
END $$;

-- The preference of `kill` among several matches: never a player, and of those that share a noun, the first that is
-- fighting a player. It runs for each candidate, so it starts from the players there and never scans the room.
CREATE OR REPLACE FUNCTION game.is_likely_foe(thing bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
DECLARE
    is_spared boolean;
    rivals bigint[]; -- those who are fighting a player there
BEGIN
    SELECT EXISTS (SELECT FROM player_components WHERE entity_id = thing)
           OR EXISTS (SELECT FROM safe_components WHERE entity_id = thing),
           ARRAY(SELECT entity_id FROM fighting_components WHERE foe_id = ANY (ARRAY(
               SELECT entity_id FROM engine.player_places
               WHERE place_id = (SELECT holder_id FROM position_components WHERE entity_id = thing))))
    INTO is_spared, rivals;
    IF is_spared OR rivals <@ ARRAY[thing] THEN
        RETURN NOT is_spared;
    END IF;
    RETURN NOT EXISTS (
        SELECT FROM noun_components
        WHERE entity_id = ANY (rivals) AND (entity_id < thing OR thing <> ALL (rivals))
          AND words && (SELECT words FROM noun_components WHERE entity_id = thing));
END $$;

-- The way that a creature which is hurt from out of reach steps towards its attacker. Null if it stays.
CREATE OR REPLACE FUNCTION game.way_to_pursue(pursuer bigint, attacker bigint) RETURNS text
LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF game.is_creature(pursuer) AND game.opponent(pursuer) IS NULL
       AND NOT EXISTS (SELECT FROM player_components WHERE entity_id = pursuer) THEN
        RETURN game.way_towards(pursuer, attacker);
    END IF;
    RETURN NULL;
END $$;
