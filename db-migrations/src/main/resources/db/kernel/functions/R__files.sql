-- Definitions that have been removed from an operator's R file.

-- The keys that an R file once defined, and that nothing defines any longer. They stay until world.remove.
CREATE OR REPLACE VIEW engine.undeclared AS
WITH said AS (
    SELECT key, source, said_at FROM engine.declarations WHERE is_declared
    UNION ALL
    SELECT portal, source, said_at FROM engine.exit_calls
)
SELECT key, engine.source_name(max(source)) COLLATE "default" AS file
FROM said JOIN engine.keys USING (key) LEFT JOIN engine.files USING (source)
WHERE defined_by IS NOT NULL
GROUP BY key
HAVING bool_and(coalesce(is_missing OR said_at <> ran_at, source LIKE '3 operator 0 %'));

-- The server calls this before it runs the operator's files, with the names of them all and of those that will run.
CREATE OR REPLACE FUNCTION engine.begin_run(present text[], pending text[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    UPDATE engine.renames SET is_lapsed = true WHERE NOT is_lapsed AND engine.is_no_longer_declared(source, said_at);
    UPDATE engine.files SET is_missing = NOT is_missing WHERE is_missing = (engine.source_name(source) = ANY (present));
    -- An R file that comes back must run again, though its text is the same, since others may have overruled it.
    IF EXISTS (SELECT FROM engine.files WHERE is_missing) THEN
        UPDATE migrations.operator_history SET checksum = NULL
        WHERE version IS NULL AND type = 'SQL' AND checksum IS NOT NULL AND script <> ALL (present);
    END IF;
    UPDATE engine.files SET ran_at = now() WHERE engine.source_name(source) = ANY (pending);
    INSERT INTO engine.runs SELECT WHERE pending <> '{}';
END $$;

-- Lowers the precedence of the component fields that an R file no longer defines for a key, to below all of the
-- operator's files. They still apply where no file sets them.
CREATE OR REPLACE FUNCTION engine.demote_definitions(of_key text, of_source text, lowered text) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    entity CONSTANT bigint := (SELECT entity_id FROM engine.keys WHERE key = of_key);
    said record;
    old jsonb;
BEGIN
    FOR said IN SELECT *, engine.is_no_longer_declared(source, said_at) AS is_whole FROM engine.definitions
                WHERE key = of_key AND source = of_source ORDER BY component
    LOOP
        CONTINUE WHEN NOT said.is_whole AND said.lapsed = '{}';
        old := engine.authored(of_key, said.component);
        INSERT INTO engine.definitions AS earlier
        VALUES (of_key, said.component, lowered, CASE WHEN said.is_whole THEN said.fields ELSE said.lapsed END,
                said.is_whole AND said.starts_afresh, said.said_at)
        ON CONFLICT (key, component, source) DO UPDATE
        SET fields = coalesce(earlier.fields, '{}') || excluded.fields, starts_afresh = excluded.starts_afresh;
        DELETE FROM engine.definitions
        WHERE key = of_key AND component = said.component AND source = of_source AND said.is_whole;
        UPDATE engine.definitions SET fields = fields - ARRAY(SELECT jsonb_object_keys(lapsed)), lapsed = '{}'
        WHERE key = of_key AND component = said.component AND source = of_source;
        PERFORM engine.apply_change(of_key, entity, components, old, new),
                engine.derive_after(of_key, entity, name)
        FROM components, engine.authored(of_key, name) AS new WHERE name = said.component AND new IS DISTINCT FROM old;
    END LOOP;
END $$;

-- The same for all that the file no longer defines of the key: its components, its existence and its exit.
CREATE OR REPLACE FUNCTION engine.demote(of_key text, of_source text) RETURNS void LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    lowered CONSTANT text := '3 operator 0 ' || of_source;
    old engine.exits;
    new engine.exits;
BEGIN
    PERFORM engine.demote_definitions(of_key, of_source, lowered);
    WITH moved AS (DELETE FROM engine.declarations
                   WHERE key = of_key AND source = of_source AND engine.is_no_longer_declared(source, said_at)
                   RETURNING *)
    INSERT INTO engine.declarations SELECT key, lowered, is_declared, removed_at, said_at FROM moved
    ON CONFLICT (key, source) DO UPDATE SET is_declared = excluded.is_declared, removed_at = excluded.removed_at;
    WITH moved AS (DELETE FROM engine.exit_calls
                   WHERE portal = of_key AND source = of_source AND engine.is_no_longer_declared(source, said_at)
                   RETURNING *)
    INSERT INTO engine.exit_calls SELECT portal, lowered, turn, arguments, said_at FROM moved
    ON CONFLICT (portal, source) DO UPDATE SET turn = excluded.turn, arguments = excluded.arguments;
    IF FOUND THEN
        DELETE FROM engine.exits WHERE portal = of_key RETURNING * INTO old;
        new := engine.merge_exit_calls(of_key, old.room, old.direction);
    END IF;
    PERFORM engine.settle(touched)
    FROM unnest(ARRAY[of_key, new.return_portal, old.return_portal]) AS touched WHERE touched IS NOT NULL;
END $$;

-- Demotes a definition that was removed from a file, once a file of lower precedence defines the same key. For example,
-- a call that is moved from R__b.sql to R__a.sql and edited there must not be overridden by R__b.sql's old values. This
-- runs at commit, since only then is it known what the later files still define.
CREATE OR REPLACE FUNCTION engine.end_run() RETURNS trigger LANGUAGE plpgsql SET jit = off AS $$
DECLARE
    contested record;
BEGIN
    DELETE FROM engine.runs;
    IF NOT EXISTS (SELECT FROM engine.files WHERE is_missing OR first_ran_at <> now()) THEN
        RETURN NULL;
    END IF;
    FOR contested IN
        WITH said AS (
            SELECT key AS about, key, source, said_at, false AS has_lapsed_fields FROM engine.declarations
            UNION ALL
            SELECT key, key, source, said_at, lapsed <> '{}' FROM engine.definitions
            UNION ALL
            SELECT unnest(array_remove(ARRAY[portal, return_portal], NULL)), portal, calls.source, said_at, false
            FROM engine.exit_calls AS calls JOIN engine.exits USING (portal)
        ),
        -- A window and not a join, since the statistics know nothing of this transaction's rows.
        ranked AS (
            SELECT *, min(source) FILTER (WHERE said_at = now()) OVER (PARTITION BY about) AS lowest_that_ran
            FROM said WHERE source >= '3' AND source < '5'
        )
        SELECT DISTINCT key, source COLLATE "default" FROM ranked
        WHERE CASE WHEN lowest_that_ran < source AND source NOT LIKE '3 operator 0 %'
                   THEN has_lapsed_fields OR engine.is_no_longer_declared(source, said_at) END
        ORDER BY 1, 2
    LOOP
        PERFORM engine.demote(contested.key, contested.source);
    END LOOP;
    DELETE FROM engine.start_rooms
    WHERE engine.is_no_longer_declared(source, said_at)
      AND EXISTS (SELECT FROM engine.start_rooms WHERE said_at = now() AND source >= '3' AND source < '5');
    RETURN NULL;
END $$;

DROP TRIGGER IF EXISTS run_ends_at_commit ON engine.runs;
CREATE CONSTRAINT TRIGGER run_ends_at_commit AFTER INSERT ON engine.runs
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION engine.end_run();
