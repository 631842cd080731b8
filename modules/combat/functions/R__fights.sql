-- Who may fight whom, and who is fighting.

-- The name of the refusal that an attack would meet, wherever the two stand. Null if it is allowed.
CREATE OR REPLACE FUNCTION game.why_not_attack(actor bigint, target bigint) RETURNS text LANGUAGE plpgsql STABLE AS $$
DECLARE
    rooms CONSTANT bigint[] := ARRAY[game.room_of(actor), game.room_of(target)];
BEGIN
    RETURN CASE
        WHEN actor = target THEN 'attacking_self'
        WHEN NOT EXISTS (SELECT FROM health_components WHERE entity_id = target)
             OR EXISTS (SELECT FROM safe_components WHERE entity_id = target)
             OR EXISTS (SELECT FROM game.awaiting_reconnection WHERE entity_id = target) THEN 'not_fightable'
        WHEN EXISTS (SELECT FROM safe_components WHERE entity_id = ANY (rooms)) THEN 'safe_place'
        WHEN (SELECT count(*) FROM (SELECT entity_id FROM player_components UNION SELECT character_id FROM accounts)
                  AS people WHERE entity_id IN (actor, target)) = 2
             AND NOT (SELECT players_fight FROM game.combat_rules)
             AND NOT rooms <@ ARRAY(SELECT entity_id FROM arena_components WHERE entity_id = ANY (rooms))
            THEN 'players_at_peace'
    END;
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
    players CONSTANT bigint[] := game.listeners(game.place_of(thing));
    nouns CONSTANT text[] := (SELECT words FROM noun_components WHERE entity_id = thing);
    is_fighting CONSTANT boolean :=
        EXISTS (SELECT FROM fighting_components WHERE entity_id = thing AND foe_id = ANY (players));
BEGIN
    RETURN NOT EXISTS (SELECT FROM player_components WHERE entity_id = thing)
       AND NOT EXISTS (SELECT FROM safe_components WHERE entity_id = thing)
       AND NOT EXISTS (
           SELECT FROM fighting_components AS rival
           WHERE foe_id = ANY (players) AND (entity_id < thing OR NOT is_fighting)
             AND (SELECT words && nouns FROM noun_components WHERE entity_id = rival.entity_id));
END $$;
