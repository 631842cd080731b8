-- Who may fight whom, and who is fighting.

-- The name of the refusal that an attack would meet, wherever the two stand. Null if it is allowed.
CREATE OR REPLACE FUNCTION game.why_not_attack(actor bigint, target bigint) RETURNS text LANGUAGE plpgsql STABLE AS $$
DECLARE
    rooms CONSTANT bigint[] := ARRAY[game.room_of(actor), game.room_of(target)];
BEGIN
    RETURN CASE
        WHEN actor = target THEN 'attacking_self'
        WHEN NOT EXISTS (SELECT FROM health_components WHERE entity_id = target)
             OR EXISTS (SELECT FROM safe_components WHERE entity_id = target) THEN 'not_fightable'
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

-- Someone within reach who is attacking this fighter, or whom it attacks and who is fighting. A door holds nobody.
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
