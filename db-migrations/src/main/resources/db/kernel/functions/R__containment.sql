-- Prevents containment cycles, for any writer and under concurrent transactions. Updates are checked by
-- engine.follow_moves.

-- Walks up from the new holders and takes a share lock on each row, so that the chain cannot change before this
-- transaction ends. Two writers whose moves would form a cycle each need a row that the other has changed, so one waits
-- and then sees the cycle. Writers in different chains do not block each other.
CREATE OR REPLACE FUNCTION engine.check_holders(holders bigint[]) RETURNS void LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off AS $$
DECLARE
    max_depth CONSTANT integer := 100;
    looped bigint;
BEGIN
    FOR depth IN 1..max_depth LOOP
        -- The entity's row stands in for a position row that does not exist yet.
        PERFORM FROM entities WHERE id = ANY (holders) FOR SHARE;
        holders := array_remove(
            ARRAY(SELECT holder_id FROM position_components WHERE entity_id = ANY (holders) FOR SHARE), NULL);
        IF holders = '{}' THEN
            RETURN;
        END IF;
    END LOOP;

    WITH RECURSIVE above (start, id) AS (
        SELECT entity_id, holder_id FROM position_components WHERE entity_id = ANY (holders)
        UNION
        SELECT start, holder_id FROM above JOIN position_components ON entity_id = above.id)
    SELECT min(start) INTO looped FROM above WHERE start = id;
    IF looped IS NULL THEN
        RAISE check_violation USING MESSAGE = format('things cannot be nested more than %s deep', max_depth);
    END IF;
    RAISE check_violation USING CONSTRAINT = 'no_containment_cycle', MESSAGE = format(
        'containment cycle: entity %s%s would be inside itself',
        looped, (SELECT ' (' || label || ')' FROM entities WHERE id = looped));
END $$;

-- A new position row is invisible to other writers, so its entity's row is rewritten: that makes them wait, or fail
-- if their snapshot is too old to see it.
CREATE OR REPLACE FUNCTION engine.announce_positions(ids bigint[]) RETURNS void LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off AS $$
BEGIN
    UPDATE entities SET label = label WHERE id = ANY (ids);
END $$;

CREATE OR REPLACE FUNCTION engine.check_inserted_positions() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    placed bigint[];
    holders bigint[];
BEGIN
    SELECT array_agg(entity_id), array_agg(DISTINCT holder_id) FILTER (WHERE holder_id IS NOT NULL)
    INTO placed, holders FROM new_rows;
    IF placed IS NOT NULL THEN
        PERFORM engine.announce_positions(placed);
    END IF;
    IF holders IS NOT NULL THEN
        PERFORM engine.check_holders(holders);
    END IF;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER no_cycle_by_insert AFTER INSERT ON position_components
REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION engine.check_inserted_positions();

CREATE OR REPLACE FUNCTION engine.announce_reassigned_position() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.announce_positions(ARRAY[NEW.entity_id]);
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER no_cycle_by_reassignment AFTER UPDATE OF entity_id ON position_components
FOR EACH ROW WHEN (OLD.entity_id <> NEW.entity_id) EXECUTE FUNCTION engine.announce_reassigned_position();
