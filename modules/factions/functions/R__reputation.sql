-- Reputation, the ranks that it gives, and how a faction's creatures and shops heed them.

-- Null if that is no faction. Limits that content has narrowed apply at once.
CREATE OR REPLACE FUNCTION game.reputation(person bigint, faction bigint) RETURNS integer LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT least(greatest(coalesce(
                (SELECT points FROM reputations WHERE character_id = person AND faction_id = faction), start),
                lowest), highest)
            FROM faction_components WHERE entity_id = faction);
END $$;

-- The highest rank that the reputation reaches, or else the lowest. All null if the faction has none.
CREATE OR REPLACE FUNCTION game.rank_with(person bigint, faction bigint) RETURNS faction_rank_components
LANGUAGE plpgsql STABLE STRICT AS $$
DECLARE
    points CONSTANT integer := game.reputation(person, faction);
BEGIN
    RETURN (SELECT ranks FROM faction_rank_components AS ranks WHERE faction_id = faction AND points IS NOT NULL
            ORDER BY CASE WHEN at_least <= points THEN at_least END DESC NULLS LAST, at_least, entity_id LIMIT 1);
END $$;

-- Returns the events. Only a player's character has a reputation to change.
CREATE OR REPLACE FUNCTION game.add_reputation(person bigint, faction bigint, change bigint) RETURNS SETOF game.event
LANGUAGE plpgsql AS $$
DECLARE
    earlier CONSTANT bigint := game.reputation(person, faction);
    old_rank CONSTANT faction_rank_components := game.rank_with(person, faction);
    new_rank faction_rank_components;
    later integer;
    called text;
BEGIN
    SELECT least(greatest(earlier + change, lowest), highest), title INTO later, called
    FROM faction_components, accounts WHERE entity_id = faction AND character_id = person AND change <> 0;
    IF NOT FOUND OR later = earlier THEN
        RETURN;
    END IF;
    INSERT INTO reputations VALUES (person, faction, later)
    ON CONFLICT (character_id, faction_id) DO UPDATE SET points = excluded.points;
    RETURN NEXT game.event('reputation_changed', person, faction, text => called, amount => abs(later - earlier),
                           variant => CASE WHEN later > earlier THEN 'up' ELSE 'down' END);
    new_rank := game.rank_with(person, faction);
    IF new_rank.entity_id <> old_rank.entity_id THEN
        RETURN NEXT game.event('rank_reached', person, new_rank.entity_id, faction, new_rank.name);
    END IF;
END $$;

-- The faction of a thing, with -1, and each that counts it an enemy, with 1.
CREATE OR REPLACE FUNCTION game.factions_concerned(own bigint) RETURNS TABLE (faction bigint, sign integer)
LANGUAGE plpgsql STABLE STRICT ROWS 2 AS $$
BEGIN
    RETURN QUERY SELECT entity_id, CASE entity_id WHEN own THEN -1 ELSE 1 END FROM faction_components
                 WHERE entity_id = own OR game.key_of(own) = ANY (enemies);
END $$;

-- The rank that a person has with the faction of a creature or a shop.
CREATE OR REPLACE FUNCTION game.rank_in_eyes_of(member bigint, person bigint) RETURNS faction_rank_components
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN game.rank_with(person, (SELECT faction_id FROM allegiance_components WHERE entity_id = member));
END $$;

CREATE OR REPLACE FUNCTION game.faction_spares(creature bigint, player bigint) RETURNS text LANGUAGE sql STABLE
RETURN CASE (game.rank_in_eyes_of(creature, player)).stance WHEN 'friendly' THEN 'friendly' END;

CREATE OR REPLACE FUNCTION game.faction_refuses_trade(shop bigint, customer bigint) RETURNS text LANGUAGE sql STABLE
RETURN CASE WHEN NOT (game.rank_in_eyes_of(shop, customer)).trades THEN 'refused' END;

CREATE OR REPLACE FUNCTION game.faction_prices(shop bigint, customer bigint) RETURNS numeric LANGUAGE sql STABLE
RETURN (game.rank_in_eyes_of(shop, customer)).prices;

CREATE OR REPLACE TRIGGER behaviour_needs_a_mind AFTER INSERT ON allegiance_components
REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION engine.give_minds();

CREATE OR REPLACE FUNCTION game.condition_reputation(condition jsonb, scene game.scene) RETURNS boolean
LANGUAGE sql STABLE
RETURN game.reputation((scene).actor, (condition ->> 'faction')::bigint) >= (condition ->> 'at_least')::integer;

CREATE OR REPLACE FUNCTION game.condition_faction_rank(condition jsonb, scene game.scene) RETURNS boolean
LANGUAGE sql STABLE
RETURN (SELECT (game.rank_with((scene).actor, faction_id)).at_least >= at_least
        FROM faction_rank_components WHERE entity_id = (condition ->> 'rank')::bigint);

CREATE OR REPLACE FUNCTION game.effect_reputation(step jsonb, scene game.scene) RETURNS SETOF game.event
LANGUAGE sql AS $$
    SELECT * FROM game.add_reputation((step ->> 'whom')::bigint, (step ->> 'faction')::bigint,
                                      (step ->> 'amount')::bigint)
$$;
