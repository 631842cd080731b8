-- Who may be in a home, and what is in it.

CREATE OR REPLACE FUNCTION game.tenant_of(room bigint) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT character_id FROM tenancies WHERE room_id = room);
END $$;

-- A creature that is reserved for a character, as a companion is, has that character's rights.
CREATE OR REPLACE FUNCTION game.home_visitor(actor bigint) RETURNS bigint LANGUAGE sql STABLE
RETURN coalesce((SELECT owner_id FROM game.reserved_things WHERE entity_id = actor), actor);

CREATE OR REPLACE FUNCTION game.is_locked_out(person bigint, room bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    person := game.home_visitor(person);
    RETURN EXISTS (
        SELECT FROM tenancies AS tenancy
        WHERE room_id = room AND is_locked AND tenancy.character_id <> person
          AND NOT EXISTS (SELECT FROM home_guests WHERE tenant_id = tenancy.character_id AND guest_id = person)
          AND NOT EXISTS (SELECT FROM accounts WHERE accounts.character_id = person
                                                 AND game.rank_of(role) >= game.rank_of('moderator')));
END $$;

CREATE OR REPLACE FUNCTION game.is_trusted_by(person bigint, tenant bigint) RETURNS boolean LANGUAGE plpgsql STABLE
AS $$
BEGIN
    person := game.home_visitor(person);
    RETURN person = tenant
        OR EXISTS (SELECT FROM home_guests WHERE tenant_id = tenant AND guest_id = person AND is_trusted);
END $$;

-- Moves someone out of a home whatever its doors: by its first exit that leads to no home which is locked to them, or
-- else to the start room.
CREATE OR REPLACE FUNCTION game.show_out_of_home(person bigint, room bigint) RETURNS SETOF game.event
LANGUAGE plpgsql AS $$
DECLARE
    way portal_components;
BEGIN
    SELECT * INTO way FROM portal_components
    WHERE room_id = room AND is_enabled AND destination_id <> room AND NOT game.is_locked_out(person, destination_id)
    ORDER BY entity_id LIMIT 1;
    RETURN QUERY SELECT * FROM game.move(person, coalesce(way.destination_id, game.start_room()));
    UPDATE position_components SET x = way.to_x, y = way.to_y WHERE entity_id = person AND way.to_x IS NOT NULL;
END $$;

-- How many things are in a home, apart from characters, their corpses and what those hold.
CREATE OR REPLACE FUNCTION game.count_in_home(room bigint) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT count(*) FROM game.with_contents(ARRAY(
        SELECT entity_id FROM position_components AS inside
        WHERE holder_id = room AND (SELECT true FROM accounts WHERE character_id = inside.entity_id) IS NULL
          AND (SELECT true FROM game.reserved_things AS kept WHERE kept.entity_id = inside.entity_id) IS NULL)));
END $$;

-- Whether a thing is in a home and no character, companion or corpse has it.
CREATE OR REPLACE FUNCTION game.belongs_to_home(thing bigint, room bigint) RETURNS boolean LANGUAGE sql STABLE
RETURN coalesce((SELECT entity_id = room FROM game.chain(thing) AS link
                 WHERE (SELECT true FROM game.reserved_things AS kept WHERE kept.entity_id = link.entity_id)
                    OR (SELECT true FROM accounts WHERE character_id = link.entity_id)
                 ORDER BY depth LIMIT 1), false);

-- Why an actor in a rented room may not do this, or null.
CREATE OR REPLACE FUNCTION game.home_refusal(action text, actor bigint, object bigint, target bigint, room bigint)
RETURNS text LANGUAGE plpgsql STABLE AS $$
DECLARE
    tenant CONSTANT bigint := game.tenant_of(room);
    has_object CONSTANT boolean := game.belongs_to_home(object, room);
    has_target CONSTANT boolean := game.belongs_to_home(target, room);
    -- What a worker cannot carry is left on the floor.
    is_work CONSTANT boolean := action IN ('craft', 'gather');
    leaves_something CONSTANT boolean := is_work OR action IN ('drop', 'drop_coins')
        OR (has_target AND action IN ('put_in', 'put_on', 'put_coins', 'give'));
BEGIN
    IF NOT game.is_trusted_by(actor, tenant) THEN
        RETURN CASE WHEN has_object OR has_target OR leaves_something
                         OR tenant IN (game.dead_owner_of(object), game.dead_owner_of(target)) THEN 'not_your_home' END;
    ELSIF is_work THEN
        RETURN (SELECT 'home_full' FROM home_components
                WHERE entity_id = room AND game.count_in_home(room) >= capacity);
    ELSIF leaves_something AND NOT has_object THEN
        RETURN (SELECT 'home_full' FROM home_components
                WHERE entity_id = room AND game.count_in_home(room)
                          + (SELECT count(*) FROM game.with_contents(ARRAY[object])) > capacity);
    END IF;
    RETURN NULL;
END $$;

-- Admits, trusts or dismisses a guest, and returns the event or the refusal.
CREATE OR REPLACE FUNCTION game.change_guest(action text, tenant bigint, guest bigint) RETURNS text
LANGUAGE plpgsql AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM tenancies WHERE character_id = tenant) THEN
        RETURN 'no_home';
    ELSIF guest IS NULL OR guest = tenant THEN
        RETURN 'no_such_guest';
    ELSIF action = 'dismiss_guest' THEN
        DELETE FROM home_guests WHERE tenant_id = tenant AND guest_id = guest;
        RETURN CASE WHEN FOUND THEN 'guest_dismissed' ELSE 'not_a_guest' END;
    ELSIF (SELECT count(*) FROM home_guests WHERE tenant_id = tenant AND guest_id <> guest) >= 50 THEN
        RETURN 'too_many_guests';
    END IF;
    INSERT INTO home_guests VALUES (tenant, guest, action = 'trust_guest')
    ON CONFLICT (tenant_id, guest_id) DO UPDATE SET is_trusted = excluded.is_trusted;
    RETURN 'guest_admitted';
END $$;

-- A tenant's words are indented, so that none of their lines can pass for the game's.
CREATE OR REPLACE FUNCTION game.indented_lines(words text) RETURNS text[] LANGUAGE sql IMMUTABLE STRICT
RETURN ARRAY(SELECT '  ' || line FROM string_to_table(words, E'\n') AS line);
