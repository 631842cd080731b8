-- Fills the shared registries from a module's manifest. Only an entry that has changed since the last time is written,
-- so what an operator has set with world.buildable or world.staff_verb is kept.

CREATE OR REPLACE FUNCTION engine.register_components(module engine.modules) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    own record;
BEGIN
    FOR own IN
        SELECT key AS name, value AS entry, module.registered #> ARRAY['components', key] AS earlier,
               known.name IS NULL AS is_new, known.is_built_in
        FROM jsonb_each(module.manifest -> 'components') LEFT JOIN components AS known ON known.name = key
        WHERE value IS DISTINCT FROM module.registered #> ARRAY['components', key]
    LOOP
        IF own.is_built_in IS NOT true THEN
            PERFORM world.component(own.name, own.entry ->> 'description', CASE WHEN own.entry ? 'play_fields'
                                    THEN ARRAY(SELECT jsonb_array_elements_text(own.entry -> 'play_fields')) END);
        END IF;
        IF own.is_new OR ((own.earlier IS NOT NULL OR NOT module.is_built_in)
                          AND (own.entry -> 'buildable', own.entry -> 'key_fields')
                              IS DISTINCT FROM (own.earlier -> 'buildable', own.earlier -> 'key_fields')) THEN
            PERFORM world.buildable(own.name, own.entry ->> 'buildable',
                                    ARRAY(SELECT jsonb_array_elements_text(own.entry -> 'key_fields')));
        END IF;
    END LOOP;
    -- Without its manifest, nothing would vet what builders write in a component.
    PERFORM world.buildable(name, NULL)
    FROM jsonb_each(module.registered -> 'components') AS earlier JOIN components ON name = key
    WHERE value ? 'buildable' AND NOT is_built_in
      AND NOT EXISTS (SELECT FROM engine.installed_modules WHERE manifest -> 'components' ? earlier.key);
END $$;

-- A verb that replaces one of the staff's needs the same role, unless it names another.
CREATE OR REPLACE FUNCTION engine.register_staff_verbs(module engine.modules) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    own record;
BEGIN
    -- A role that a replacement gave must not outlast it.
    PERFORM engine.reset_role(name) FROM (
        SELECT entry ->> 'name' FROM jsonb_array_elements(module.registered -> 'verbs') AS entry
        WHERE entry ? 'least_role' AND entry ? 'replaces'
        EXCEPT
        SELECT entry ->> 'name' FROM jsonb_array_elements(module.manifest -> 'verbs') AS entry
        WHERE entry ? 'least_role'
    ) AS dropped (name);
    FOR own IN
        SELECT entry ->> 'name' AS name, entry, earlier,
               coalesce(entry ->> 'least_role', replaced.least_role, 'player') AS least_role,
               coalesce((entry -> 'on_a_player')::boolean, replaced.on_a_player, false) AS on_a_player,
               coalesce((entry -> 'audited')::boolean, replaced.is_audited, true) AS audited,
               coalesce((entry -> 'everyday')::boolean, replaced.is_everyday, false) AS everyday
        FROM jsonb_array_elements(module.manifest -> 'verbs') AS entry
        LEFT JOIN jsonb_array_elements(module.registered -> 'verbs') AS earlier ON earlier -> 'name' = entry -> 'name'
        LEFT JOIN staff_verbs AS replaced ON replaced.verb = entry ->> 'replaces'
    LOOP
        IF own.earlier ? 'least_role' AND own.least_role = 'player' THEN
            DELETE FROM staff_verbs WHERE verb = own.name AND own.earlier ->> 'least_role' <> 'player';
        ELSIF own.least_role <> 'player' AND (
            NOT EXISTS (SELECT FROM staff_verbs WHERE verb = own.name)
            OR (own.earlier IS NULL AND own.entry ? 'least_role' AND NOT module.is_built_in)
            OR (own.earlier IS NOT NULL AND EXISTS (
                SELECT FROM unnest('{least_role, on_a_player, audited}'::text[]) AS key
                WHERE own.entry -> key IS DISTINCT FROM own.earlier -> key)))
        THEN
            PERFORM world.staff_verb(own.name, own.least_role, own.on_a_player, own.audited);
        END IF;
        UPDATE staff_verbs SET is_everyday = own.everyday WHERE verb = own.name AND is_everyday <> own.everyday;
    END LOOP;
END $$;

CREATE OR REPLACE FUNCTION engine.register_events(module engine.modules) RETURNS void LANGUAGE sql AS $$
    DELETE FROM game.trigger_events AS known USING (
        SELECT action, event FROM engine.events_in(module.registered)
        EXCEPT
        SELECT action, event FROM engine.installed_modules, engine.events_in(manifest)
        WHERE module.registered ? 'events'
    ) AS dropped
    WHERE (known.action, known.event) IS NOT DISTINCT FROM (dropped.action, dropped.event);
    SELECT engine.trigger_event(action, event, object, target) FROM engine.events_in(module.manifest);
$$;

-- A system that has changed or gone loses its earlier faults.
CREATE OR REPLACE FUNCTION engine.register_systems(module engine.modules) RETURNS void LANGUAGE sql AS $$
    SELECT engine.revise(system) FROM engine.system_states WHERE system IN (
        SELECT module.name || '/' || (entry ->> 'name') FROM (
            SELECT jsonb_array_elements(module.registered -> 'systems')
            EXCEPT SELECT jsonb_array_elements(module.manifest -> 'systems')) AS changed (entry)
        UNION ALL
        SELECT 'panel/' || key FROM jsonb_each(module.registered #> '{session, text_panels}')
        WHERE value IS DISTINCT FROM module.manifest #> ARRAY['session', 'text_panels', key])
$$;

-- Runs after the module's migrations, and before its functions.
CREATE OR REPLACE FUNCTION engine.register_module(of_name text, built_in boolean) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    module engine.modules;
BEGIN
    SELECT * INTO module FROM engine.modules WHERE (name, is_built_in) = (of_name, built_in) AND manifest <> registered;
    IF NOT FOUND THEN
        RETURN;
    END IF;
    -- A copy starts from the built-in module's entries, and so changes only those that it has edited.
    IF module.registered = '{}' AND module.replaces IS NOT NULL THEN
        SELECT registered INTO module.registered FROM engine.modules WHERE is_built_in AND name = module.replaces;
        -- One that is no copy would never finish what the built-in module has begun, such as a fight.
        IF module.registered -> 'on_disable' IS DISTINCT FROM module.manifest -> 'on_disable' THEN
            EXECUTE coalesce(module.registered ->> 'on_disable', '');
        END IF;
    END IF;
    PERFORM engine.register_components(module), engine.register_staff_verbs(module), engine.register_events(module),
            engine.register_systems(module), engine.register_steps(module), engine.register_component_rules(module);
    UPDATE engine.modules SET registered = manifest WHERE (name, is_built_in) = (of_name, built_in);
    PERFORM engine.place_change_triggers() WHERE NOT built_in;
END $$;

-- Lists the names that modules have taken. One that is switched off keeps its names and its messages, so that content
-- which mentions them still applies.
CREATE OR REPLACE FUNCTION engine.publish_modules() RETURNS void LANGUAGE sql AS $$
    WITH worded AS (
        SELECT DISTINCT ON (key) messages.* FROM engine.installed_modules, engine.messages_in(manifest) AS messages
        ORDER BY key, is_built_in
    ),
    gone AS (DELETE FROM game.messages WHERE key NOT IN (SELECT key FROM worded))
    INSERT INTO game.messages TABLE worded EXCEPT TABLE game.messages
    ON CONFLICT (key) DO UPDATE SET actor = excluded.actor, target = excluded.target, others = excluded.others;

    WITH added AS (
        SELECT event FROM engine.installed_modules, engine.events_in(manifest)
        WHERE event IS NOT NULL GROUP BY event HAVING NOT bool_or(is_built_in AND NOT manifest @> '{"opt_in": true}')
    ),
    gone AS (DELETE FROM game.added_events WHERE name NOT IN (TABLE added))
    INSERT INTO game.added_events TABLE added ON CONFLICT DO NOTHING;

    WITH mentioned (name, is_action) AS (
        SELECT entry ->> 'name', true FROM engine.installed_modules, jsonb_array_elements(manifest -> 'verbs') AS entry
        UNION ALL
        SELECT jsonb_array_elements_text(entry -> 'reads'), entry ->> 'phase' IN ('guard', 'verb')
        FROM engine.installed_modules, jsonb_array_elements(manifest -> 'systems') AS entry WHERE is_built_in
    ),
    kinds AS (SELECT name, bool_or(is_action) FROM mentioned GROUP BY name),
    gone AS (DELETE FROM engine.built_in_kinds WHERE name NOT IN (SELECT name FROM kinds))
    INSERT INTO engine.built_in_kinds TABLE kinds EXCEPT TABLE engine.built_in_kinds
    ON CONFLICT (name) DO UPDATE SET is_action = excluded.is_action;
$$;
