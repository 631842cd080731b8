-- Where things are.

CREATE OR REPLACE FUNCTION game.place_of(thing bigint) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
DECLARE
    place bigint;
BEGIN
    SELECT holder_id INTO place FROM position_components WHERE entity_id = thing;
    RETURN place;
END $$;

-- A thing at depth 0, its holder at depth 1, and so on outwards.
CREATE OR REPLACE FUNCTION game.chain(thing bigint) RETURNS TABLE (entity_id bigint, depth integer)
LANGUAGE sql STABLE AS $$
    WITH RECURSIVE chain (entity_id, depth) AS (
        SELECT thing, 0
        UNION ALL
        -- A lookup rather than a join, which outside the tick may be planned as a hash of the whole table.
        SELECT (SELECT holder_id FROM position_components WHERE entity_id = chain.entity_id), depth + 1
        FROM chain WHERE entity_id IS NOT NULL)
    SELECT * FROM chain WHERE entity_id IS NOT NULL OR depth = 0
$$;

-- The same as an array. For one thing, a few lookups cost less than starting a recursive query.
CREATE OR REPLACE FUNCTION engine.with_holders(thing bigint) RETURNS bigint[] LANGUAGE plpgsql STABLE AS $$
DECLARE
    chain bigint[] := '{}';
BEGIN
    WHILE thing IS NOT NULL LOOP
        chain := chain || thing;
        thing := game.place_of(thing);
    END LOOP;
    RETURN chain;
END $$;

-- Whether a thing is the holder, or is in it at any depth.
CREATE OR REPLACE FUNCTION game.is_within(thing bigint, holder bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    WHILE thing <> holder LOOP
        thing := game.place_of(thing);
    END LOOP;
    RETURN coalesce(thing = holder, false);
END $$;

-- The room that a thing is in at any depth; or the outermost holder, if that is no room.
CREATE OR REPLACE FUNCTION game.room_of(thing bigint) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
DECLARE
    chain CONSTANT bigint[] := engine.with_holders(thing);
BEGIN
    RETURN chain[cardinality(chain)];
END $$;

CREATE OR REPLACE FUNCTION game.zone_of(key text) RETURNS text LANGUAGE sql IMMUTABLE
RETURN split_part(key, '/', 1);

-- What is in a place, whether by position or by presence.
CREATE OR REPLACE FUNCTION game.things_in(place bigint) RETURNS TABLE (entity_id bigint) LANGUAGE sql STABLE AS $$
    SELECT entity_id FROM position_components WHERE holder_id = things_in.place
    UNION ALL
    SELECT entity_id FROM engine.copied_presences
    WHERE room_id = things_in.place
      AND coalesce((SELECT holder_id <> things_in.place FROM position_components
                    WHERE entity_id = copied_presences.entity_id), true)
    UNION ALL
    SELECT presences.entity_id
    FROM engine.keys JOIN engine.presences ON presences.place = ANY (ARRAY[key, game.zone_of(key)])
    WHERE keys.entity_id = things_in.place
      -- Each thing once, in however many ways it is here.
      AND coalesce((SELECT holder_id <> things_in.place FROM position_components
                    WHERE entity_id = presences.entity_id), true)
      AND (presences.place = key OR (SELECT key <> ALL (places) FROM presence_components
                                     WHERE entity_id = presences.entity_id))
$$;

-- The rooms that a thing's presence names one by one.
CREATE OR REPLACE FUNCTION game.rooms_with(thing bigint) RETURNS TABLE (room_id bigint) LANGUAGE sql STABLE AS $$
    SELECT keys.entity_id FROM engine.presences JOIN engine.keys ON key = place WHERE presences.entity_id = thing
    UNION ALL
    SELECT room_id FROM engine.copied_presences WHERE entity_id = thing
$$;

CREATE OR REPLACE FUNCTION engine.index_presence() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF game.is_zone_copy_member(NEW.entity_id) THEN
        RETURN NULL; -- see engine.copy_presences
    END IF;
    PERFORM engine.mention(place, as_room => true) FROM unnest(NEW.places) AS place WHERE place LIKE '%/%';
    DELETE FROM engine.presences WHERE entity_id = NEW.entity_id;
    INSERT INTO engine.presences SELECT DISTINCT unnest(NEW.places), NEW.entity_id;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER presence_is_indexed AFTER INSERT OR UPDATE ON presence_components
FOR EACH ROW EXECUTE FUNCTION engine.index_presence();

CREATE OR REPLACE FUNCTION game.compass() RETURNS text[] LANGUAGE sql IMMUTABLE
RETURN '{north, northeast, east, southeast, south, southwest, west, northwest, up, down, in, out}'::text[];

-- The ways out of a room that a viewer is told of, in compass order and then by name.
CREATE OR REPLACE FUNCTION game.exits(room bigint, viewer bigint) RETURNS TABLE (direction text)
LANGUAGE sql STABLE AS $$
    SELECT direction FROM game.portals_perceived(viewer, room)
    ORDER BY array_position(game.compass(), direction), direction
$$;

CREATE OR REPLACE FUNCTION game.is_country(place bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM country_components WHERE entity_id = place);
END $$;

CREATE OR REPLACE FUNCTION engine.fits_portal(direction text, door bigint, words text, thing bigint) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF thing IS NULL THEN
        RETURN direction = words OR game.fold(direction) = regexp_replace(words, '^the ', '');
    END IF;
    RETURN door = thing OR (SELECT strpos(handles, ' ' || game.fold(direction) || ' ') > 0
                            FROM noun_components WHERE entity_id = thing);
END $$;

-- The portals that fit an action: by the words of "go north" or "ladder", or by the thing of "enter window".
CREATE OR REPLACE FUNCTION game.portals_called(room bigint, words text, thing bigint, viewer bigint)
RETURNS SETOF portal_components LANGUAGE sql STABLE AS $$
    SELECT * FROM game.portals_perceived(viewer, room)
    WHERE CASE WHEN thing IS NULL AND words = ANY (game.compass()) THEN lower(direction COLLATE "C") = words
               ELSE engine.fits_portal(direction, door_id, words, thing) END
$$;

-- The portal that is meant, wherever the actor stands. For portals that have a cell, see game.way_meant.
-- While nothing moves people across open country, those too can be taken from anywhere in it.
CREATE OR REPLACE FUNCTION game.portal_meant(room bigint, words text, thing bigint, viewer bigint DEFAULT NULL)
RETURNS SETOF portal_components LANGUAGE sql STABLE AS $$
    SELECT * FROM game.portals_called(room, words, thing, viewer)
    WHERE x IS NULL OR NOT game.is_country(room_id) OR NOT game.is_answered('travel_go')
    ORDER BY direction
    LIMIT 1
$$;

CREATE OR REPLACE FUNCTION game.zone_keys(zone text) RETURNS SETOF engine.keys LANGUAGE sql STABLE AS $$
    SELECT * FROM engine.keys WHERE split_part(key, '/', 1) = zone AND key <> zone AND defined_by IS NOT NULL
$$;
