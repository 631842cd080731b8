-- How far apart things are, and where they land. In an ordinary room, every distance is 0.

-- The position of whatever stands in the room and is, or holds, the thing. Nulls for a thing that is in nothing.
CREATE OR REPLACE FUNCTION game.footing(thing bigint) RETURNS position_components LANGUAGE plpgsql STABLE AS $$
DECLARE
    footing position_components;
    outer_one position_components;
BEGIN
    LOOP -- outwards, which ends because nothing is inside itself
        SELECT * INTO outer_one FROM position_components WHERE entity_id = thing;
        IF outer_one.holder_id IS NULL THEN
            RETURN footing;
        END IF;
        footing := outer_one;
        thing := footing.holder_id;
    END LOOP;
END $$;

-- In steps between cells. Null if the two are in different rooms.
CREATE OR REPLACE FUNCTION game.distance(one bigint, other bigint) RETURNS double precision
LANGUAGE plpgsql STABLE STRICT AS $$
DECLARE
    here CONSTANT position_components := game.footing(one);
    there CONSTANT position_components := game.footing(other);
BEGIN
    IF here.holder_id = there.holder_id THEN
        RETURN CASE WHEN game.is_country(here.holder_id)
                    THEN game.steps(game.cell(here.x) - game.cell(there.x), game.cell(here.y) - game.cell(there.y))
                    ELSE 0 END;
    ELSIF coalesce(here.holder_id, one) = coalesce(there.holder_id, other) THEN
        RETURN 0;
    ELSIF NOT EXISTS (SELECT FROM presence_components WHERE entity_id = other) THEN
        RETURN NULL;
    ELSIF game.is_country(here.holder_id) THEN
        RETURN (SELECT steps FROM game.things_near(here.entity_id) WHERE entity_id = other);
    END IF;
    RETURN (SELECT 0 FROM game.things_in(here.holder_id) WHERE entity_id = other);
END $$;

-- Sets a thing down where another is.
CREATE OR REPLACE FUNCTION game.put_beside(thing bigint, other bigint) RETURNS void LANGUAGE sql AS $$
    INSERT INTO position_components SELECT thing, holder_id, x, y FROM position_components WHERE entity_id = other
    ON CONFLICT (entity_id) DO UPDATE SET holder_id = excluded.holder_id, x = excluded.x, y = excluded.y;
    -- The trigger below cannot tell a cell that was given from one that was left as it is.
    UPDATE position_components AS own SET x = beside.x, y = beside.y FROM position_components AS beside
    WHERE own.entity_id = thing AND beside.entity_id = other AND (own.x, own.y) <> (beside.x, beside.y);
$$;

-- Many writers set only the holder. A thing that comes out of something in open country gets that thing's cell, and one
-- that leaves open country loses its cell. One whose holder becomes null keeps it, as for a player who logs out.
CREATE OR REPLACE FUNCTION engine.find_cell() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    source position_components;
BEGIN
    IF (OLD.holder_id <> NEW.holder_id AND OLD.x = NEW.x AND OLD.y = NEW.y) IS NOT true THEN
        RETURN NEW; -- not a WHEN clause, which is parsed again for each statement
    END IF;
    PERFORM FROM country_components WHERE entity_id = NEW.holder_id;
    IF FOUND THEN
        source := game.footing(OLD.holder_id);
        IF source.holder_id = NEW.holder_id THEN
            NEW.x := source.x;
            NEW.y := source.y;
        END IF;
    ELSIF (NEW.x <> 0 OR NEW.y <> 0) AND game.is_country(OLD.holder_id) THEN
        NEW.x := 0;
        NEW.y := 0;
    END IF;
    RETURN NEW;
END $$;

CREATE OR REPLACE TRIGGER things_land_in_a_cell BEFORE UPDATE OF holder_id ON position_components
FOR EACH ROW EXECUTE FUNCTION engine.find_cell();
