-- Which character a thing belongs to, for the rules that clear things away or change them.

-- The character for whom this, or its nearest such holder, is reserved, as a corpse is. Null if there is none, or if
-- a character has it in hand there.
CREATE OR REPLACE FUNCTION game.dead_owner_of(thing bigint) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT owner_id FROM game.chain(thing) LEFT JOIN game.reserved_things USING (entity_id)
            WHERE owner_id IS NOT NULL OR (SELECT true FROM accounts WHERE character_id = entity_id)
            ORDER BY depth LIMIT 1);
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

-- Whether content places a thing in this room, at any depth, and the room is reserved. It is then not the keeper's own.
CREATE OR REPLACE FUNCTION game.is_furnishing(thing bigint, room bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
DECLARE
    place text := (SELECT key FROM engine.keys
                   WHERE entity_id = thing AND (SELECT true FROM game.reserved_things WHERE entity_id = room));
BEGIN
    FOR depth IN 1..100 LOOP
        EXIT WHEN place IS NULL;
        place := engine.authored(place, 'position') ->> 'holder_id';
        IF place = game.key_of(room) THEN
            RETURN true;
        END IF;
    END LOOP;
    RETURN false;
END $$;

-- A new entity that holds things for a character. It is nowhere, so nobody can see or reach them.
CREATE OR REPLACE FUNCTION game.new_store(owner bigint, label text) RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
    store CONSTANT bigint := (engine.new_entities(ARRAY[label]))[1];
BEGIN
    INSERT INTO game.reserved_things (entity_id, owner_id) VALUES (store, owner);
    RETURN store;
END $$;

-- Gives what is in a store to its owner, however much that is, and deletes the store.
CREATE OR REPLACE FUNCTION game.close_store(store bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    keeper CONSTANT bigint := game.keeper_of(store);
BEGIN
    UPDATE position_components AS stored SET holder_id = keeper WHERE stored.holder_id = close_store.store;
    PERFORM game.destroy(ARRAY[store]);
    DELETE FROM game.reserved_things WHERE entity_id = store;
END $$;

-- Reserves a thing for a character. One that has a key becomes a copy of it, so that content and resets no longer
-- change it, and its zone's next reset makes another.
CREATE OR REPLACE FUNCTION game.reserve(thing bigint, owner bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO game.reserved_things (entity_id, owner_id) VALUES (thing, owner)
    ON CONFLICT (entity_id) DO UPDATE SET owner_id = excluded.owner_id;
    WITH freed AS (UPDATE engine.keys SET entity_id = NULL WHERE entity_id = thing RETURNING key)
    INSERT INTO copy_components (entity_id, key) SELECT thing, key FROM freed
    ON CONFLICT (entity_id) DO UPDATE SET key = excluded.key;
END $$;
