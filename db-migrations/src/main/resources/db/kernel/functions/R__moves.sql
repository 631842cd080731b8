-- What the kernel does when positions are updated. It is one trigger, since each costs every move a query or more.

CREATE OR REPLACE FUNCTION engine.follow_moves() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    updated bigint[];
    moved bigint[]; -- those whose holder has changed
    holders bigint[];
BEGIN
    SELECT ARRAY(SELECT entity_id FROM new_rows), array_agg(entity_id), array_remove(array_agg(holder_id), NULL)
    INTO updated, moved, holders
    FROM (SELECT entity_id, holder_id FROM new_rows EXCEPT SELECT entity_id, holder_id FROM old_rows) AS changed;
    IF holders <> '{}' THEN
        PERFORM engine.check_holders(holders);
    END IF;
    IF moved IS NOT NULL THEN
        PERFORM engine.update_player_places(moved);
    END IF;

    -- Most moves end here.
    PERFORM FROM wearable_components WHERE entity_id = ANY (moved) AND is_worn
    UNION ALL SELECT FROM passenger_components WHERE entity_id = ANY (updated)
    UNION ALL SELECT FROM passenger_components WHERE vehicle_id = ANY (updated);
    IF NOT FOUND THEN
        RETURN NULL;
    END IF;
    -- What is taken from its wearer is no longer worn.
    UPDATE wearable_components SET is_worn = false
    WHERE is_worn AND entity_id = ANY (ARRAY(
        SELECT entity_id
        FROM (SELECT entity_id, holder_id FROM old_rows EXCEPT SELECT entity_id, holder_id FROM new_rows) AS departed
        WHERE holder_id IS NOT NULL));
    IF EXISTS (SELECT FROM passenger_components) THEN
        PERFORM engine.carry_passengers(updated);
    END IF;
    RETURN NULL;
END $$;

-- Triggers fire in order of name. This one comes before the modules', which could walk round a cycle for ever.
CREATE OR REPLACE TRIGGER kernel_follows_moves AFTER UPDATE ON position_components
REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION engine.follow_moves();
