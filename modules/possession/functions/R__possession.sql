-- The player tag moves with possession, however that begins or ends: a body may be deleted from under its owner.
CREATE OR REPLACE FUNCTION engine.move_player_tag() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP <> 'INSERT' THEN
        DELETE FROM player_components WHERE entity_id = OLD.entity_id;
        INSERT INTO player_components SELECT id FROM entities WHERE id = OLD.owner_id ON CONFLICT DO NOTHING;
    END IF;
    IF TG_OP <> 'DELETE' THEN
        DELETE FROM player_components WHERE entity_id = NEW.owner_id;
        INSERT INTO player_components VALUES (NEW.entity_id) ON CONFLICT DO NOTHING;
    END IF;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER player_tag_follows AFTER INSERT OR UPDATE OR DELETE ON possessed_components
FOR EACH ROW EXECUTE FUNCTION engine.move_player_tag();
