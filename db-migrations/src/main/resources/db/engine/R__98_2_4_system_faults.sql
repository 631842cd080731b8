-- The systems that the tick has switched off, and how they come on again.

CREATE OR REPLACE VIEW system_faults AS
SELECT system, error, failed_at, stays_off OR (off_in_epoch = epoch AND off_until_ms > now_ms) AS is_off
FROM engine.system_states, engine.clock
WHERE error IS NOT NULL;

CREATE OR REPLACE FUNCTION engine.revise(name text) RETURNS void LANGUAGE sql AS $$
    INSERT INTO engine.system_states AS known (system) VALUES (name)
    ON CONFLICT (system) DO UPDATE SET revision = known.revision + 1, error = NULL, failed_at = NULL, stays_off = false
$$;

-- False if it was not off.
CREATE OR REPLACE FUNCTION engine.switch_on(name text) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.revise(system) FROM system_faults WHERE system = name AND is_off;
    RETURN FOUND;
END $$;

CREATE OR REPLACE FUNCTION engine.follow_system() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF OLD IS DISTINCT FROM NEW THEN
        PERFORM engine.revise(name) FROM (SELECT OLD.name UNION SELECT NEW.name) AS names WHERE name IS NOT NULL;
    END IF;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER new_definition_starts_afresh AFTER INSERT OR UPDATE OR DELETE ON system_components
FOR EACH ROW EXECUTE FUNCTION engine.follow_system();

CREATE OR REPLACE TRIGGER rules_follow_system_states AFTER INSERT OR UPDATE ON engine.system_states
FOR EACH ROW EXECUTE FUNCTION engine.announce_rules();

-- What an operator has said of it stands.
INSERT INTO staff_verbs (verb, least_role) VALUES ('systems', 'builder') ON CONFLICT DO NOTHING;

-- Whoever may list the systems is told when one fails.
CREATE OR REPLACE FUNCTION game.minds_systems(role text) RETURNS boolean LANGUAGE sql STABLE
RETURN game.rank_of(role) >= (SELECT game.rank_of(least_role) FROM staff_verbs WHERE verb = 'systems');
