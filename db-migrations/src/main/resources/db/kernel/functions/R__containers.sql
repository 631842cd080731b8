-- What holds things, and how much.

CREATE OR REPLACE VIEW game.containers AS
SELECT entity_id, capacity, is_surface,
       is_surface OR coalesce(is_open, true) AS is_open,
       is_surface OR coalesce(is_open, true) OR is_transparent AS shows_contents
FROM container_components LEFT JOIN openable_components USING (entity_id);

-- The total size of everything in a holder, at any depth.
CREATE OR REPLACE FUNCTION game.load(holder bigint) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (WITH RECURSIVE inside AS (
                SELECT entity_id FROM position_components WHERE holder_id = holder
                UNION ALL
                SELECT deeper.entity_id FROM inside JOIN position_components AS deeper ON holder_id = inside.entity_id)
            SELECT coalesce(sum(coalesce(size, 1)), 0) FROM inside LEFT JOIN containable_components USING (entity_id));
END $$;

-- These things and all that is in them, at any depth.
CREATE OR REPLACE FUNCTION game.with_contents(things bigint[]) RETURNS TABLE (entity_id bigint)
LANGUAGE sql STABLE AS $$
    WITH RECURSIVE inside (id) AS (
        SELECT unnest(things)
        UNION ALL
        SELECT held FROM inside, LATERAL (SELECT entity_id FROM position_components WHERE holder_id = id OFFSET 0)
                                     AS it (held))
    SELECT id FROM inside
$$;

-- How many more things a character may hold, whatever their size. Null for anything else.
CREATE OR REPLACE FUNCTION game.room_for_things(holder bigint) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT limits.most_carried + 1 - (SELECT count(*) FROM game.with_contents(ARRAY[room_for_things.holder]))
            FROM game.thing_limits AS limits, accounts WHERE limits.only_row AND character_id = room_for_things.holder);
END $$;

-- The destination, or whatever holds that, if the thing would be too much for it. Null if the thing fits.
CREATE OR REPLACE FUNCTION game.too_full_for(thing bigint, destination bigint) RETURNS bigint
LANGUAGE plpgsql STABLE AS $$
DECLARE
    bulk CONSTANT bigint :=
        coalesce((SELECT size FROM containable_components WHERE entity_id = thing), 1) + game.load(thing);
BEGIN
    RETURN (SELECT entity_id
            FROM game.chain(destination)
            LEFT JOIN container_components AS container USING (entity_id)
            LEFT JOIN carrier_components AS carrier USING (entity_id)
            WHERE CASE WHEN coalesce(carrier.capacity, container.capacity) IS NULL THEN false
                       WHEN game.is_within(thing, entity_id) THEN false
                       WHEN game.room_for_things(entity_id) < (SELECT count(*) FROM game.with_contents(ARRAY[thing]))
                           THEN true
                       ELSE game.load(entity_id) + bulk > coalesce(carrier.capacity, container.capacity) END
            ORDER BY depth LIMIT 1);
END $$;

-- For each of these things that shows its contents, and so on inwards: what it holds. At most twelve rows.
CREATE OR REPLACE FUNCTION game.contents_shown(outer_things bigint[])
RETURNS TABLE (holder bigint, is_surface boolean, things bigint[]) LANGUAGE plpgsql STABLE ROWS 1 AS $$
BEGIN
    RETURN QUERY
    WITH RECURSIVE shown (holder, is_surface, things) AS (
        SELECT NULL::bigint, NULL::boolean, outer_things
        UNION ALL
        SELECT entity_id, containers.is_surface,
               ARRAY(SELECT inside.entity_id FROM position_components AS inside JOIN name_components USING (entity_id)
                     WHERE holder_id = containers.entity_id ORDER BY 1)
        FROM shown, unnest(shown.things) AS thing
        JOIN game.containers ON entity_id = thing AND shows_contents)
    SELECT * FROM shown WHERE shown.holder IS NOT NULL AND shown.things <> '{}' LIMIT 12;
END $$;

CREATE OR REPLACE FUNCTION game.is_worn(thing bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM wearable_components WHERE entity_id = thing AND is_worn);
END $$;

-- Takes things out of the world at once, and leaves their contents behind. Returns those that went, as a character
-- does not. The caller returns a "destroyed" event for each, on which the entity is deleted at the end of the tick,
-- after reactions have seen it and messages have named it.
CREATE OR REPLACE FUNCTION game.vanish_all(things bigint[]) RETURNS bigint[] LANGUAGE plpgsql AS $$
BEGIN
    things := ARRAY(SELECT thing FROM unnest(things) AS thing
                    WHERE (SELECT true FROM accounts WHERE character_id = thing) IS NULL);
    IF things <> '{}' THEN
        PERFORM engine.spill(things);
        UPDATE position_components SET holder_id = NULL WHERE entity_id = ANY (things);
    END IF;
    RETURN things;
END $$;

CREATE OR REPLACE FUNCTION game.vanish(thing bigint) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    RETURN game.vanish_all(ARRAY[thing]) <> '{}';
END $$;

-- Whether a carrier's load may grow by this much.
CREATE OR REPLACE FUNCTION game.has_room_for(carrier bigint, bulk bigint) RETURNS boolean LANGUAGE sql STABLE
RETURN coalesce((SELECT bulk <= 0 OR game.load(carrier) + bulk <= capacity
                 FROM carrier_components WHERE entity_id = carrier), false);

CREATE OR REPLACE FUNCTION game.is_shut(thing bigint) RETURNS boolean LANGUAGE plpgsql STABLE STRICT AS $$
BEGIN
    RETURN EXISTS (SELECT FROM openable_components WHERE entity_id = thing AND NOT is_open);
END $$;
