-- Which character a thing belongs to, for the rules that clear things away or change them.

-- The character for whom this, or a holder of it at any depth, is reserved, as its corpse is. Null if there is none.
CREATE OR REPLACE FUNCTION game.dead_owner_of(thing bigint) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT min(owner_id) FROM game.chain(thing) JOIN game.reserved_things USING (entity_id));
END $$;

-- The character who is this thing, holds it at any depth, or has it reserved. Null if there is none.
CREATE OR REPLACE FUNCTION game.keeper_of(thing bigint) RETURNS bigint LANGUAGE plpgsql STABLE STRICT AS $$
DECLARE
    keeper bigint;
BEGIN
    WHILE keeper IS NULL AND thing IS NOT NULL LOOP
        PERFORM FROM accounts WHERE character_id = thing;
        IF FOUND THEN
            RETURN thing;
        END IF;
        SELECT owner_id INTO keeper FROM game.reserved_things WHERE entity_id = thing;
        thing := game.place_of(thing);
    END LOOP;
    RETURN keeper;
END $$;

CREATE OR REPLACE FUNCTION game.is_carried_by_a_character(thing bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN game.keeper_of(thing) IS NOT NULL;
END $$;

CREATE OR REPLACE FUNCTION game.holds_a_character(thing bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM position_components JOIN accounts ON character_id = entity_id WHERE holder_id = thing)
        OR EXISTS (SELECT FROM passenger_components JOIN accounts ON character_id = entity_id WHERE vehicle_id = thing);
END $$;

-- Whether nothing but containers and a room hold it, as opposed to a creature that has it as gear.
CREATE OR REPLACE FUNCTION game.lies_loose(thing bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN NOT EXISTS (SELECT FROM game.chain(thing)
                       LEFT JOIN container_components AS container USING (entity_id)
                       LEFT JOIN room_components AS room USING (entity_id)
                       WHERE depth > 0 AND container.entity_id IS NULL AND room.entity_id IS NULL);
END $$;

-- Whether a thing is, or is in, something reserved for a character other than the actor.
CREATE OR REPLACE FUNCTION game.is_kept_from(actor bigint, thing bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN coalesce(game.dead_owner_of(thing) <> coalesce(actor, 0), false);
END $$;
