-- The world API that switches modules and verbs on and off. docs/modules.md describes it.

-- Runs the files of a built-in module that have yet to run. The server does this itself at a start, where it can also
-- name the line of an error.
CREATE OR REPLACE FUNCTION engine.apply_built_in_module(of_name text) RETURNS void LANGUAGE plpgsql
SET search_path = public AS $$
DECLARE
    layer CONSTANT text := coalesce(current_setting('rowan.layer', true), '');
    caller CONSTANT text := coalesce(current_setting('rowan.file', true), '');
    folder text;
    file record;
BEGIN
    PERFORM set_config('rowan.layer', 'engine', true);
    FOREACH folder IN ARRAY '{migrations, functions}'::text[] LOOP
        FOR file IN
            SELECT listed.*, format('%s (module %s)', listed.name, of_name) AS label
            FROM engine.modules, jsonb_to_recordset(files -> folder) AS listed (name text, checksum jsonb, text text)
            WHERE modules.name = of_name AND is_built_in AND applied -> listed.name IS DISTINCT FROM checksum
        LOOP
            PERFORM set_config('rowan.file', file.label, true);
            EXECUTE file.text;
            INSERT INTO migrations.texts (layer, name, shapes_schema, text)
            VALUES ('engine', file.label, true, file.text);
            UPDATE engine.modules SET applied = applied || jsonb_build_object(file.name, file.checksum)
            WHERE name = of_name AND is_built_in;
        END LOOP;
        PERFORM engine.register_module(of_name, true);
    END LOOP;
    PERFORM engine.publish_modules();
    -- A new world is tracked once it has been loaded. Until then, only a module that reads changes needs triggers.
    IF (SELECT finished FROM migrations.setup) THEN
        PERFORM engine.track_changes();
    ELSIF EXISTS (SELECT FROM engine.module_systems
                  WHERE module = of_name AND reads::text ~ '\m(gained|changed|lost):') THEN
        PERFORM engine.place_change_triggers();
    END IF;
    PERFORM set_config('rowan.layer', layer, true), set_config('rowan.file', caller, true);
END $$;

-- Undoes what a replacement has redefined.
CREATE OR REPLACE FUNCTION engine.restore_built_in_functions(of_name text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    UPDATE engine.modules SET applied = engine.only_versioned(applied) WHERE is_built_in AND name = of_name;
    PERFORM engine.apply_built_in_module(of_name);
END $$;

-- Before a built-in module's first file runs, so that the error names the module and the remedy.
CREATE OR REPLACE FUNCTION engine.check_module_tables(of_name text) RETURNS void LANGUAGE plpgsql
SET search_path = public AS $$
DECLARE
    taken text;
BEGIN
    SELECT min(own.name) INTO taken
    FROM engine.modules, LATERAL (SELECT jsonb_object_keys(manifest -> 'components') || '_components'
                                  UNION ALL SELECT jsonb_array_elements_text(manifest -> 'tables')) AS own (name)
    WHERE modules.name = of_name AND is_built_in AND applied = '{}' AND manifest @> '{"opt_in": true}'
      AND to_regclass(own.name) IS NOT NULL;
    IF taken IS NOT NULL THEN
        RAISE duplicate_table USING
            MESSAGE = format('the module %s has the table %L, and so has your world', of_name, taken),
            HINT = 'Give yours another name, or leave the module off.';
    END IF;
END $$;

-- Does nothing unless the module is built in and has never been installed. Installs what it depends on, too. It
-- needs the tables of its optional dependencies, which are installed switched off.
CREATE OR REPLACE FUNCTION engine.install_built_in_module(of_name text, starts_on boolean) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    needed jsonb;
    optional jsonb;
BEGIN
    UPDATE engine.modules SET is_installed = true, is_enabled = starts_on
    WHERE name = of_name AND is_built_in AND NOT is_installed
      AND NOT EXISTS (SELECT FROM engine.installed_modules WHERE name = of_name AND replaces IS DISTINCT FROM of_name)
    RETURNING depends, manifest -> 'optional_depends' INTO needed, optional;
    IF NOT FOUND THEN
        RETURN;
    ELSIF coalesce(current_setting('rowan.file', true), '') = '' THEN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = format('the module %s is not installed yet, and only a migration may make its tables', of_name),
            HINT = format('Put SELECT world.enable_module(%L); in a content file, and apply it.', of_name);
    END IF;
    PERFORM engine.install_built_in_module(name, starts_on) FROM jsonb_array_elements_text(needed) AS name;
    PERFORM engine.install_built_in_module(name, false) FROM jsonb_array_elements_text(optional) AS name;
    PERFORM engine.check_module_names(of_name, true), engine.check_module_tables(of_name);
    PERFORM engine.apply_built_in_module(of_name);
END $$;

-- Two changes at once could each pass the check of dependencies, so they take turns.
CREATE OR REPLACE FUNCTION engine.lock_module(wanted text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    LOCK engine.modules IN SHARE ROW EXCLUSIVE MODE;
    IF NOT EXISTS (SELECT FROM world.modules WHERE name = wanted) THEN
        RAISE undefined_object USING MESSAGE = format('there is no module %L', wanted),
            HINT = engine.suggestion(wanted, ARRAY(SELECT name FROM world.modules), 'rowan module list shows them.');
    END IF;
END $$;

CREATE OR REPLACE FUNCTION engine.refuse_if_needed(wanted text, provided text[], deed text) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    users CONSTANT text[] := ARRAY(
        SELECT DISTINCT module FROM engine.unmet_dependencies WHERE needed = ANY (provided) ORDER BY module);
BEGIN
    IF users <> '{}' THEN
        RAISE dependent_objects_still_exist USING
            MESSAGE = format('the module %s cannot be %s, because it is needed by %s', wanted, deed,
                             array_to_string(users, ', ')),
            HINT = format('Call world.disable_module(%L) first, or replace %s with a module of yours.',
                          users[1], wanted);
    END IF;
END $$;

CREATE OR REPLACE FUNCTION engine.record_switch(of_what text, of_name text) RETURNS text LANGUAGE sql AS $$
    DELETE FROM engine.live_switches WHERE (what, name) = (of_what, of_name);
    INSERT INTO engine.live_switches SELECT of_what, of_name WHERE engine.source() >= '4' ON CONFLICT DO NOTHING;
    SELECT of_name;
$$;

-- In an order that passes the checks: a module goes on after those that it needs, and off after those that need it.
CREATE OR REPLACE VIEW engine.switches_to_export AS
WITH RECURSIVE needs AS (
    SELECT own.name, own.is_on, other.name AS needed, other.is_on AS needed_is_on
    FROM engine.installed_modules AS own
    JOIN engine.installed_modules AS other ON own.depends ? other.name OR own.depends ? other.replaces
    WHERE own.replaced_by IS NULL AND other.replaced_by IS NULL
),
modules (name, is_on, depth) AS (
    SELECT name, is_on, 0 FROM engine.live_switches JOIN engine.installed_modules USING (name)
    WHERE what = 'module' AND replaced_by IS NULL
    UNION
    SELECT CASE WHEN modules.is_on THEN needed ELSE needs.name END, modules.is_on, depth + 1
    FROM modules JOIN needs ON modules.name = CASE WHEN modules.is_on THEN needs.name ELSE needed END
)
SELECT CASE WHEN is_on THEN 'enable_module' ELSE 'disable_module' END AS function, name, -max(depth) AS turn
FROM modules GROUP BY name, is_on
UNION ALL
SELECT CASE WHEN verb IS NULL THEN 'enable_verb' ELSE 'disable_verb' END, name, 1
FROM engine.live_switches LEFT JOIN engine.disabled_verbs ON verb = name
WHERE what = 'verb' AND name IN (SELECT name FROM engine.kinds WHERE is_action);

CREATE OR REPLACE FUNCTION world.disable_module(name text) RETURNS text LANGUAGE plpgsql AS $$
#variable_conflict use_variable
DECLARE
    own engine.installed_modules;
    replacement text;
BEGIN
    PERFORM engine.lock_module(name);
    SELECT * INTO own FROM engine.installed_modules AS modules WHERE modules.name = name AND is_on;
    IF EXISTS (SELECT FROM engine.modules WHERE is_required AND modules.name IN (name, own.replaces)) THEN
        RAISE dependent_objects_still_exist USING
            MESSAGE = format('the module %s cannot be switched off, because no game can be played without it', name),
            HINT = 'Switch off single verbs with world.disable_verb, or change it with rowan module copy.';
    END IF;
    SELECT replaced_by INTO replacement FROM engine.installed_modules AS modules
    WHERE modules.name = name AND replaced_by <> name;
    IF FOUND THEN
        RAISE WARNING 'the module % is replaced by %, which this call does not switch off', name, replacement;
    END IF;
    UPDATE engine.modules SET is_enabled = false WHERE modules.name = name AND is_enabled;
    PERFORM engine.refuse_if_needed(name, ARRAY[own.name, own.replaces], 'switched off');
    IF own.manifest ? 'on_disable' THEN
        EXECUTE own.manifest ->> 'on_disable';
    END IF;
    RETURN engine.record_switch('module', name);
END $$;

CREATE OR REPLACE FUNCTION world.enable_module(name text) RETURNS text LANGUAGE plpgsql AS $$
#variable_conflict use_variable
BEGIN
    PERFORM engine.lock_module(name), engine.install_built_in_module(name, true);
    UPDATE engine.modules SET is_enabled = true WHERE modules.name = name AND is_installed AND NOT is_enabled;
    PERFORM engine.check_dependencies(name);
    RETURN engine.record_switch('module', name);
END $$;

-- False if the operator has no such module, as on a new world. The record of its V files stays, like its tables.
CREATE OR REPLACE FUNCTION world.remove_module(name text) RETURNS boolean LANGUAGE plpgsql AS $$
#variable_conflict use_variable
DECLARE
    own engine.modules;
BEGIN
    LOCK engine.modules IN SHARE ROW EXCLUSIVE MODE;
    SELECT * INTO own FROM engine.modules WHERE modules.name = name AND is_installed AND NOT is_built_in;
    IF NOT FOUND THEN
        RETURN false;
    ELSIF name = ANY (string_to_array(current_setting('rowan.module_folders', true), '/')) THEN
        -- Otherwise a call left in a file would take the module out of a new world, until the next apply.
        RAISE WARNING 'the module % is not removed, because its folder is still there', name;
        RETURN false;
    END IF;
    IF own.is_enabled AND own.replaces IS NULL AND own.manifest ? 'on_disable' THEN
        EXECUTE own.manifest ->> 'on_disable';
    END IF;
    UPDATE engine.modules SET manifest = '{}', files = '{}', digest = '', is_installed = false,
                              applied = engine.only_versioned(applied)
    WHERE modules.name = name AND NOT is_built_in;
    PERFORM engine.refuse_if_needed(name, ARRAY[own.name, own.replaces], 'removed'),
            engine.register_module(name, false);
    UPDATE engine.modules SET registered = own.manifest WHERE is_built_in AND modules.name = own.replaces;
    PERFORM engine.check_dependencies(own.replaces), engine.restore_built_in_functions(own.replaces);
    RETURN true;
END $$;

CREATE OR REPLACE FUNCTION engine.only_versioned(applied jsonb) RETURNS jsonb LANGUAGE sql IMMUTABLE
RETURN applied - ARRAY(SELECT name FROM jsonb_object_keys(applied) AS name WHERE name LIKE 'R%');

CREATE OR REPLACE FUNCTION world.disable_verb(name text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.require_verb(name, true);
    INSERT INTO engine.disabled_verbs VALUES (name) ON CONFLICT DO NOTHING;
    RETURN engine.record_switch('verb', name);
END $$;

CREATE OR REPLACE FUNCTION world.enable_verb(name text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM engine.disabled_verbs WHERE verb = name;
    PERFORM engine.require_verb(name, true) WHERE NOT FOUND;
    RETURN engine.record_switch('verb', name);
END $$;
