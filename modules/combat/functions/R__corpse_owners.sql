-- The character whose corpse this is, or is in at any depth. Null if there is none.
CREATE OR REPLACE FUNCTION game.corpse_owner_of(thing bigint) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT min(corpse.owner_id) FROM game.chain(thing) JOIN corpse_components AS corpse USING (entity_id));
END $$;

-- A character's corpse is reserved for it, so that resets, litter and builders leave it and its contents alone.
CREATE OR REPLACE FUNCTION engine.reserve_corpse() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off AS $$
BEGIN
    DELETE FROM game.reserved_things WHERE entity_id = OLD.entity_id;
    INSERT INTO game.reserved_things SELECT NEW.entity_id, NEW.owner_id WHERE NEW.owner_id IS NOT NULL
    ON CONFLICT (entity_id) DO UPDATE SET owner_id = excluded.owner_id;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER corpse_is_reserved AFTER INSERT ON corpse_components
FOR EACH ROW WHEN (NEW.owner_id IS NOT NULL) EXECUTE FUNCTION engine.reserve_corpse();
CREATE OR REPLACE TRIGGER reservation_follows_owner AFTER UPDATE OF entity_id, owner_id ON corpse_components
FOR EACH ROW EXECUTE FUNCTION engine.reserve_corpse();
CREATE OR REPLACE TRIGGER reservation_ends AFTER DELETE ON corpse_components
FOR EACH ROW WHEN (OLD.owner_id IS NOT NULL) EXECUTE FUNCTION engine.reserve_corpse();

-- For corpses that are older than these triggers.
INSERT INTO game.reserved_things SELECT entity_id, owner_id FROM corpse_components WHERE owner_id IS NOT NULL
ON CONFLICT DO NOTHING;
