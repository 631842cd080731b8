-- The systems that have failed, the rows that they failed on, and how both are tried again.

CREATE OR REPLACE VIEW system_faults AS
SELECT system, error, failed_at, stays_off OR (off_in_epoch = epoch AND off_until_ms > now_ms) AS is_off
FROM engine.system_states, engine.clock
WHERE error IS NOT NULL;

-- A timer's row is no longer set aside once its time has come.
CREATE OR REPLACE VIEW world.failed_rows AS
SELECT id, system, kind, actor, object, target, amount, text, detail, error, failures, failed_at
FROM engine.failed_rows
WHERE kind <> '' OR retry_ms > (SELECT now_ms FROM engine.clock);

-- 15 s, then four times as long after each further failure, up to an hour. A row that was not tried does not wait.
CREATE OR REPLACE FUNCTION engine.retry_delay_ms(failures integer) RETURNS bigint LANGUAGE sql IMMUTABLE
RETURN CASE failures WHEN 0 THEN 0 ELSE least(15000 * 4 ^ (least(failures, 10) - 1), 3600000) END;

-- Returns how many rows there are to retry.
CREATE OR REPLACE FUNCTION world.retry(system text) RETURNS bigint LANGUAGE sql AS $$
    WITH hastened AS (
        UPDATE engine.failed_rows SET retry_ms = 0 WHERE failed_rows.system = retry.system RETURNING id)
    SELECT count(*) FROM hastened
$$;

-- "a rat (#12)", or "mill/bell (#13)".
CREATE OR REPLACE FUNCTION game.label_for_staff(entity bigint) RETURNS text LANGUAGE sql STABLE
RETURN coalesce((SELECT key FROM engine.keys WHERE entity_id = entity),
                (SELECT name FROM name_components WHERE entity_id = entity), 'something')
       || coalesce(' (#' || entity || ')', '');

CREATE OR REPLACE FUNCTION engine.revise(name text) RETURNS void LANGUAGE sql AS $$
    SELECT world.retry(name);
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

-- Whoever may list the systems is told when one fails.
CREATE OR REPLACE FUNCTION game.minds_systems(role text) RETURNS boolean LANGUAGE sql STABLE
RETURN game.rank_of(role) >= (SELECT game.rank_of(least_role) FROM staff_verbs WHERE verb = 'systems');
