-- What keys mean in a private copy of a zone. Each member of one is also a `copy` of its key, so whatever asks a thing
-- for its key, as locks and quests do, needs nothing from here.

-- The copy of a zone that a thing is in at any depth, or is a room or a rule of. Null in the shared world.
CREATE OR REPLACE FUNCTION game.zone_copy_at(thing bigint) RETURNS bigint LANGUAGE plpgsql STABLE STRICT AS $$
DECLARE
    room CONSTANT bigint := game.room_of(thing);
BEGIN
    RETURN (SELECT copy_id FROM game.zone_copy_members WHERE entity_id = room);
END $$;

CREATE OR REPLACE FUNCTION game.is_zone_copy_member(thing bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM game.zone_copy_members WHERE entity_id = thing);
END $$;

-- The entity that a key means in this copy, or in the shared world if that is null or has no such member.
CREATE OR REPLACE FUNCTION game.entity_in(zone_copy bigint, of_key text) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT entity_id FROM game.zone_copy_members WHERE key = of_key AND copy_id = zone_copy
            UNION ALL
            SELECT entity_id FROM engine.keys WHERE key = of_key LIMIT 1);
END $$;

-- One row, which the planner inlines: the entity that a member of a copy stands for. Anything else stands for itself.
CREATE OR REPLACE FUNCTION game.original_of(thing bigint) RETURNS TABLE (original bigint) LANGUAGE sql STABLE AS $$
    SELECT coalesce((SELECT (SELECT keys.entity_id FROM engine.keys WHERE keys.key = member.key)
                     FROM game.zone_copy_members AS member WHERE member.entity_id = thing), thing)
$$;

-- Of these rules, such as triggers, those that hold where a thing is: that copy's own, and the shared world's that it
-- has no counterpart of.
CREATE OR REPLACE FUNCTION game.in_force_at(rules bigint[], thing bigint) RETURNS bigint[] LANGUAGE plpgsql STABLE AS $$
DECLARE
    here bigint;
BEGIN
    IF NOT EXISTS (SELECT FROM game.zone_copies) THEN
        RETURN rules;
    END IF;
    here := game.zone_copy_at(thing);
    RETURN ARRAY(
        SELECT rule FROM unnest(rules) AS rule
        WHERE coalesce((SELECT copy_id IS NOT DISTINCT FROM here FROM game.zone_copy_members WHERE entity_id = rule),
                       (SELECT false FROM game.zone_copy_members
                        WHERE copy_id = here AND key = (SELECT key FROM engine.keys WHERE entity_id = rule)), true));
END $$;

-- Whose copies someone uses: a pet its owner's, and a member of a group its leader's.
CREATE OR REPLACE FUNCTION game.party_leader(mover bigint) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
DECLARE
    leader bigint;
BEGIN
    FOR depth IN 1..6 LOOP
        leader := engine.ask_hooks('travels_with', mover, NULL);
        EXIT WHEN leader IS NULL;
        mover := leader;
    END LOOP;
    RETURN mover;
END $$;

-- Where a move to a place leads for this mover: to its counterpart in the copy that they are in, or else in their
-- party's. One who is in the original zone, as staff may be, stays in it.
CREATE OR REPLACE FUNCTION game.place_for(mover bigint, place bigint) RETURNS bigint
LANGUAGE plpgsql STABLE STRICT AS $$
DECLARE
    place_key CONSTANT text := (SELECT key FROM engine.keys WHERE entity_id = place);
    of_zone text;
    room bigint;
    leader bigint;
BEGIN
    of_zone := (SELECT (SELECT zone FROM game.zone_copies WHERE entity_id = copy_id) FROM game.zone_copy_members
                WHERE key = place_key LIMIT 1);
    IF of_zone IS NULL THEN
        RETURN place;
    END IF;
    room := game.room_of(mover);
    IF EXISTS (SELECT FROM engine.keys WHERE entity_id = room AND game.zone_of(key) = of_zone) THEN
        RETURN place;
    END IF;
    leader := game.party_leader(mover);
    RETURN coalesce(game.entity_in(coalesce(
        (SELECT entity_id FROM game.zone_copies
         WHERE entity_id = (SELECT copy_id FROM game.zone_copy_members WHERE entity_id = room) AND zone = of_zone),
        (SELECT entity_id FROM game.zone_copies WHERE owner_id = leader AND zone = of_zone AND state = 'ready')),
        place_key), place);
END $$;
