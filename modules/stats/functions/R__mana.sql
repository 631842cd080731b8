CREATE OR REPLACE FUNCTION engine.bound_mana() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.max_mana := coalesce(NEW.max_mana, NEW.mana, 0);
    NEW.mana := least(NEW.mana, NEW.max_mana);
    IF NEW.mana = NEW.max_mana THEN
        NEW.regen_due_ms := -1;
    END IF;
    RETURN NEW;
END $$;

CREATE OR REPLACE TRIGGER mana_stays_under_its_maximum BEFORE INSERT OR UPDATE ON mana_components
FOR EACH ROW EXECUTE FUNCTION engine.bound_mana();
