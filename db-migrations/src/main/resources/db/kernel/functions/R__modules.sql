-- Which modules a world has, and what they declare.

CREATE OR REPLACE VIEW engine.installed_modules AS
SELECT name, is_built_in, list_order, manifest, digest, depends, replaces, is_required, is_on, replaced_by
FROM engine.modules WHERE is_installed;

-- A built-in module stays replaced while its replacement is installed, even if that is switched off.
CREATE OR REPLACE FUNCTION engine.mark_replaced_module() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF OLD.replaces IS DISTINCT FROM NEW.replaces THEN
        UPDATE engine.modules AS own
        SET replaced_by = (SELECT min(other.name) FROM engine.modules AS other WHERE other.replaces = own.name)
        WHERE is_built_in AND name IN (OLD.replaces, NEW.replaces);
    END IF;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER replacement_marks_original AFTER INSERT OR UPDATE OF manifest OR DELETE ON engine.modules
FOR EACH ROW EXECUTE FUNCTION engine.mark_replaced_module();

CREATE OR REPLACE VIEW world.modules AS
SELECT name, is_built_in, is_on, is_required, is_installed, ARRAY(SELECT jsonb_array_elements_text(depends)) AS depends,
       replaces, replaced_by, coalesce(manifest ->> 'description', '') AS description
FROM engine.modules WHERE is_built_in OR is_installed;

-- Whether the rules of this name are in play, as they are built in or as the operator has replaced them.
CREATE OR REPLACE FUNCTION game.is_module_on(module text) RETURNS boolean LANGUAGE plpgsql STABLE
SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    PERFORM FROM engine.modules WHERE is_on AND name = module;
    IF NOT FOUND THEN
        PERFORM FROM engine.modules WHERE is_on AND replaces = module;
    END IF;
    RETURN FOUND;
END $$;

-- Whether a system in play, other than a guard, reads this kind. Ask before passing work to one that may be off.
CREATE OR REPLACE FUNCTION game.is_answered(kind text) RETURNS boolean LANGUAGE plpgsql STABLE
SET jit = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN EXISTS (SELECT FROM engine.modules WHERE answered_kinds ? kind AND is_on)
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
