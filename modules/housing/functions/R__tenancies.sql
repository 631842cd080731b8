-- Renting, paying, and what becomes of a tenant's things afterwards.

-- A copy of a room has no key of its own, and may be cleared away.
CREATE OR REPLACE FUNCTION game.is_rentable(room bigint) RETURNS boolean LANGUAGE sql STABLE
RETURN EXISTS (SELECT FROM home_components JOIN room_components USING (entity_id) WHERE entity_id = room)
       AND NOT EXISTS (SELECT FROM copy_components WHERE entity_id = room)
       AND NOT game.is_country(room) AND room <> game.start_room();

-- The two largest units that are not 0: "7d", "2h 30m", "45s".
CREATE OR REPLACE FUNCTION game.rent_span(ms bigint) RETURNS text LANGUAGE sql IMMUTABLE STRICT
RETURN (SELECT array_to_string((array_remove(ARRAY[
                   nullif(seconds / 86400, 0) || 'd', nullif(seconds / 3600 % 24, 0) || 'h',
                   nullif(seconds / 60 % 60, 0) || 'm', nullif(seconds % 60, 0) || 's'], NULL))[:2], ' ')
        FROM greatest(ms / 1000, 1) AS seconds);

-- What is kept for a former tenant, oldest first.
CREATE OR REPLACE FUNCTION game.unclaimed_things(person bigint) RETURNS bigint[] LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN ARRAY(SELECT entity_id FROM position_components
                 WHERE holder_id = (SELECT store_id FROM home_stores WHERE character_id = person) ORDER BY 1);
END $$;

-- What a tenant has left in a home: all that can be picked up and that content did not put there, in furniture too.
CREATE OR REPLACE FUNCTION game.belongings_in(room bigint) RETURNS bigint[] LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN ARRAY(
        WITH RECURSIVE inside (thing, is_own) AS (
            SELECT room, false
            UNION ALL
            SELECT held, EXISTS (SELECT FROM takeable_components WHERE entity_id = held)
                         AND NOT game.is_furnishing(held, room) AND NOT game.holds_a_character(held)
            FROM inside, unnest(ARRAY(SELECT entity_id FROM position_components WHERE holder_id = thing)) AS held
            WHERE NOT is_own AND game.keeper_of(held) <> held
              AND (SELECT true FROM game.reserved_things WHERE entity_id = held) IS NULL)
        SELECT thing FROM inside WHERE is_own);
END $$;

CREATE OR REPLACE FUNCTION engine.reserve_home() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO game.reserved_things (entity_id, owner_id) VALUES (NEW.room_id, NEW.character_id);
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER home_is_reserved AFTER INSERT ON tenancies
FOR EACH ROW EXECUTE FUNCTION engine.reserve_home();

-- However a tenancy ends, the tenant's things are put away. A character that is being deleted is handed them.
CREATE OR REPLACE FUNCTION engine.empty_home() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    things CONSTANT bigint[] := game.belongings_in(OLD.room_id);
    keeper bigint;
BEGIN
    INSERT INTO home_stores
    SELECT character_id, game.new_store(character_id, 'home:' || name) FROM accounts
    WHERE character_id = OLD.character_id AND things <> '{}'
      AND NOT EXISTS (SELECT FROM home_stores WHERE home_stores.character_id = OLD.character_id);
    keeper := coalesce((SELECT store_id FROM home_stores JOIN accounts USING (character_id)
                        WHERE character_id = OLD.character_id), OLD.character_id);
    UPDATE position_components SET holder_id = keeper WHERE entity_id = ANY (things);
    DELETE FROM game.reserved_things WHERE entity_id = OLD.room_id;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER belongings_are_kept AFTER DELETE ON tenancies
FOR EACH ROW EXECUTE FUNCTION engine.empty_home();

CREATE OR REPLACE FUNCTION engine.close_home_store() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM game.close_store(OLD.store_id);
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER belongings_are_handed_back AFTER DELETE ON home_stores
FOR EACH ROW EXECUTE FUNCTION engine.close_home_store();

-- The hook `before_destroy`. By the time that the foreign key ended the tenancy, the room's things would be nowhere.
CREATE OR REPLACE FUNCTION game.end_tenancies_of(things bigint[]) RETURNS void LANGUAGE plpgsql
SET enable_seqscan = off AS $$
BEGIN
    DELETE FROM tenancies WHERE room_id = ANY (things);
END $$;

-- `count` is how many things are now kept for the tenant.
CREATE OR REPLACE FUNCTION game.end_tenancy(tenant bigint, OUT room bigint, OUT count integer) LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM tenancies WHERE character_id = tenant RETURNING room_id INTO room;
    count := nullif(cardinality(game.unclaimed_things(tenant)), 0);
END $$;

-- Moves what is kept for someone to a place, or with none gives them what they can carry. Returns what has moved.
CREATE OR REPLACE FUNCTION game.claim_things(person bigint, place bigint) RETURNS bigint[] LANGUAGE plpgsql AS $$
DECLARE
    things bigint[] := game.unclaimed_things(person);
    thing bigint;
BEGIN
    IF place IS NOT NULL THEN
        UPDATE position_components AS kept SET holder_id = place, x = own.x, y = own.y FROM position_components AS own
        WHERE kept.entity_id = ANY (things) AND own.entity_id = person;
    ELSE
        -- Each try measures all that they carry, so one command tries only so many.
        FOREACH thing IN ARRAY things[:100] LOOP
            UPDATE position_components SET holder_id = person
            WHERE entity_id = thing AND game.can_carry(person, 0, 0) AND game.too_full_for(thing, person) IS NULL;
        END LOOP;
        things := ARRAY(SELECT unnest(things) EXCEPT SELECT unnest(game.unclaimed_things(person)) ORDER BY 1);
    END IF;
    DELETE FROM home_stores WHERE character_id = person AND game.unclaimed_things(person) = '{}';
    RETURN things;
END $$;

-- What was kept from an earlier home moves in, so that unclaimed things never add up beyond one home's worth.
CREATE OR REPLACE FUNCTION game.rent_home(person bigint, room bigint, now_ms bigint) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
    terms CONSTANT home_components := (SELECT home FROM home_components AS home WHERE entity_id = room);
BEGIN
    IF game.is_rentable(room) IS NOT true THEN
        RETURN 'not_for_rent';
    ELSIF EXISTS (SELECT FROM tenancies WHERE character_id = person) THEN
        RETURN 'has_a_home';
    ELSIF game.tenant_of(room) IS NOT NULL THEN
        RETURN 'home_taken';
    ELSIF NOT game.charge(person, terms.rent, 'rent') THEN
        RETURN 'rent_unpaid';
    END IF;
    INSERT INTO tenancies VALUES (person, room, now_ms + terms.every_ms, now_ms + terms.every_ms);
    PERFORM game.claim_things(person, room);
    RETURN 'home_rented';
END $$;

-- Pays for one more period. `due` is the time from now until the next rent.
CREATE OR REPLACE FUNCTION game.pay_rent(tenant bigint, now_ms bigint, OUT kind text, OUT amount bigint, OUT due text)
LANGUAGE plpgsql AS $$
DECLARE
    terms record;
BEGIN
    SELECT rent, every_ms, paid_until_ms + every_ms AS until_ms INTO terms
    FROM tenancies JOIN home_components ON entity_id = room_id WHERE character_id = tenant;
    amount := terms.rent;
    due := game.rent_span(terms.until_ms - now_ms);
    IF amount IS NULL THEN
        kind := 'no_home';
    ELSIF terms.until_ms > now_ms + 10 * terms.every_ms THEN
        kind := 'rent_paid_ahead';
    ELSIF game.charge(tenant, amount, 'rent') THEN
        UPDATE tenancies SET paid_until_ms = terms.until_ms, due_ms = terms.until_ms WHERE character_id = tenant;
        kind := 'rent_paid';
    ELSE
        kind := 'rent_unpaid';
    END IF;
END $$;

-- Rent is tried when it falls due, and again when the grace runs out. The grace counts from the notice.
CREATE OR REPLACE FUNCTION game.collect_rent(
    tenant bigint, now_ms bigint, OUT kind text, OUT amount bigint, OUT grace text, OUT room bigint, OUT count integer
) LANGUAGE plpgsql AS $$
BEGIN
    SELECT paid.kind, paid.amount INTO kind, amount FROM game.pay_rent(tenant, now_ms) AS paid;
    IF kind <> 'rent_unpaid' THEN
        RETURN;
    END IF;
    UPDATE tenancies SET due_ms = now_ms + grace_ms FROM home_components
    WHERE character_id = tenant AND entity_id = room_id AND due_ms <= paid_until_ms AND grace_ms > 0
    RETURNING game.rent_span(grace_ms) INTO grace;
    IF FOUND THEN
        kind := 'rent_overdue';
    ELSE
        kind := 'tenancy_ended';
        SELECT ended.room, ended.count INTO room, count FROM game.end_tenancy(tenant) AS ended;
    END IF;
END $$;

CREATE OR REPLACE FUNCTION world.home(
    key text, rent integer DEFAULT NULL, every interval DEFAULT NULL, grace interval DEFAULT NULL,
    capacity integer DEFAULT NULL
) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.mention(key, as_room => true);
    RETURN world.attach(key, 'home', jsonb_strip_nulls(jsonb_build_object(
        'rent', rent, 'every_ms', engine.milliseconds(every), 'grace_ms', engine.milliseconds(grace),
        'capacity', capacity)));
END $$;
