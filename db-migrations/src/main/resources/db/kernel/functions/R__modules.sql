-- Which modules a world has, and what they declare.

-- A built-in module stays replaced while its replacement is installed, even if that is switched off.
CREATE OR REPLACE VIEW engine.installed_modules AS
SELECT own.name, own.is_built_in, own.list_order, own.manifest, own.digest, own.depends, own.replaces,
       own.is_required, own.is_enabled AND replacement.name IS NULL AS is_on, replacement.name AS replaced_by
FROM engine.modules AS own
LEFT JOIN engine.modules AS replacement
    ON own.is_built_in AND replacement.is_installed AND replacement.replaces = own.name
WHERE own.is_installed;

CREATE OR REPLACE VIEW world.modules AS
SELECT name, is_built_in, coalesce(is_on, false) AS is_on, modules.is_required, is_installed,
       ARRAY(SELECT jsonb_array_elements_text(modules.depends)) AS depends, modules.replaces, replaced_by,
       coalesce(modules.manifest ->> 'description', '') AS description
FROM engine.modules LEFT JOIN engine.installed_modules USING (name, is_built_in)
WHERE is_built_in OR is_installed;

-- Whether the rules of this name are in play, as they are built in or as the operator has replaced them.
CREATE OR REPLACE FUNCTION game.is_module_on(module text) RETURNS boolean LANGUAGE plpgsql STABLE
SET jit = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN EXISTS (SELECT FROM engine.installed_modules WHERE is_on AND module IN (name, replaces));
END $$;

-- Whether a system in play, other than a guard, reads this kind. Ask before passing work to one that may be off.
CREATE OR REPLACE FUNCTION game.is_answered(kind text) RETURNS boolean LANGUAGE plpgsql STABLE
SET jit = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN EXISTS (SELECT FROM engine.modules JOIN engine.installed_modules USING (name, is_built_in)
                   WHERE answered_kinds ? kind AND is_on)
        OR EXISTS (SELECT FROM system_components WHERE kind = ANY (reads) AND phase <> 'guard');
END $$;

CREATE OR REPLACE VIEW engine.module_verbs AS
SELECT modules.name AS module, is_built_in, is_on, entry ->> 'name' AS name, entry
FROM engine.installed_modules AS modules, jsonb_array_elements(manifest -> 'verbs') AS entry
WHERE replaced_by IS NULL;

CREATE OR REPLACE VIEW engine.module_systems AS
SELECT modules.name AS module, is_built_in, is_on, modules.name || '/' || (entry ->> 'name') AS name,
       game.lower(entry ->> 'phase') AS phase, ARRAY(SELECT jsonb_array_elements_text(entry -> 'reads')) AS reads,
       entry ->> 'sql' AS sql, entry
FROM engine.installed_modules AS modules, jsonb_array_elements(manifest -> 'systems') AS entry
WHERE replaced_by IS NULL;

CREATE OR REPLACE FUNCTION engine.messages_in(manifest jsonb)
RETURNS TABLE (key text, actor text, target text, others text) LANGUAGE sql IMMUTABLE AS $$
    SELECT key, nullif(value ->> 'actor', ''), nullif(value ->> 'target', ''), nullif(value ->> 'others', '')
    FROM jsonb_each(manifest -> 'messages')
    UNION ALL
    SELECT key, nullif(value, ''), NULL, NULL FROM jsonb_each_text(manifest -> 'refusals')
$$;

CREATE OR REPLACE FUNCTION engine.events_in(manifest jsonb) RETURNS SETOF game.trigger_events LANGUAGE sql STABLE AS $$
    SELECT * FROM jsonb_populate_recordset(NULL::game.trigger_events, manifest -> 'events')
$$;

CREATE OR REPLACE TRIGGER rules_follow_modules AFTER INSERT OR UPDATE OR DELETE ON engine.modules
EXECUTE FUNCTION engine.announce_rules();
CREATE OR REPLACE TRIGGER rules_follow_disabled_verbs AFTER INSERT OR UPDATE OR DELETE ON engine.disabled_verbs
EXECUTE FUNCTION engine.announce_rules();
