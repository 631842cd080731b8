-- Triggers and value changers are checked when they are written, by whatever means, and not when they fire.

CREATE OR REPLACE FUNCTION engine.check_step(step jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF (step ->> 'if' IN ('field', 'has', 'in', 'is', 'said', 'chance', 'marked', 'on_quest', 'finished', 'players')
        OR step ->> 'do' IN ('set', 'add', 'attach', 'detach', 'move', 'create', 'destroy', 'tell', 'announce',
                             'refuse', 'fire', 'wait', 'once', 'mark', 'unmark', 'hint', 'hurt', 'heal', 'pay',
                             'award')) IS NOT true THEN
        RAISE invalid_parameter_value USING MESSAGE = format('%s is not a step of a trigger', step),
            HINT = 'Steps come from the functions world.if_..., world.unless, world.then_... and world.once.';
    END IF;
    PERFORM engine.check_reference(step ->> part) FROM unnest(ARRAY['thing', 'place', 'other', 'quest']) AS part;
    PERFORM engine.mention_makeable(step ->> 'what');
    PERFORM engine.check_template(step ->> part) FROM unnest(ARRAY['text', 'others']) AS part;
    IF step ? 'component' THEN
        PERFORM engine.check_fields(step ->> 'component', CASE
            WHEN step ? 'field' THEN jsonb_build_object(step ->> 'field', step -> 'value')
            ELSE coalesce(step -> 'fields', '{}') END);
    END IF;
    IF step ? 'comparison' AND step ->> 'comparison' NOT IN ('=', '<>', '<', '<=', '>', '>=') THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('%s is not a comparison; they are: = <> < <= > >=', step -> 'comparison');
    END IF;
    IF (step ->> 'chance')::numeric NOT BETWEEN 0 AND 1 THEN
        RAISE invalid_parameter_value USING MESSAGE = format('a chance is from 0 to 1, not %s', step -> 'chance');
    END IF;
    IF step ->> 'do' IN ('hurt', 'heal', 'award') AND ((step ->> 'amount')::bigint > 0) IS NOT true THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('then_%s needs an amount above 0, not %s', step ->> 'do', step -> 'amount');
    END IF;
    IF step ? 'mark' AND (length(step ->> 'mark') BETWEEN 1 AND 200) IS NOT true THEN
        RAISE invalid_parameter_value USING MESSAGE = 'a mark is 1 to 200 characters';
    END IF;
    IF (step ->> 'ms')::bigint <= 0 THEN
        RAISE invalid_parameter_value USING MESSAGE = 'a wait must be longer than nothing';
    END IF;
    IF step ->> 'do' = 'add' AND NOT EXISTS (
        SELECT FROM components JOIN pg_attribute ON attrelid = quote_ident(table_name)::regclass
        JOIN pg_type ON pg_type.oid = atttypid
        WHERE name = step ->> 'component' AND attname = step ->> 'field' AND typcategory = 'N'
          AND jsonb_typeof(step -> 'value') = 'number')
    THEN
        RAISE datatype_mismatch USING MESSAGE = format(
            'cannot add %s to %s.%s: both must be numbers', step -> 'value', step ->> 'component', step ->> 'field');
    END IF;
END $$;

CREATE OR REPLACE FUNCTION engine.check_trigger() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF jsonb_array_length(NEW.conditions || NEW.effects) > 100 THEN
        RAISE program_limit_exceeded USING MESSAGE = 'a trigger has at most 100 steps';
    END IF;
    PERFORM engine.mention(NEW.subject) WHERE NEW.subject LIKE '%/%';
    PERFORM engine.check_step(step) FROM jsonb_array_elements(NEW.conditions || NEW.effects) AS step;
    IF NEW.effects @> '[{"do": "refuse"}]' AND NEW.event IN (SELECT event FROM game.trigger_events) THEN
        RAISE invalid_parameter_value USING MESSAGE = format('it is too late to refuse on %L', NEW.event),
            HINT = 'Only an action can be refused: ''take'' comes before the taking, and ''taken'' after it.';
    END IF;
    IF (SELECT max(number) FILTER (WHERE step ->> 'do' = 'refuse') > min(number) FILTER (WHERE step ->> 'do' = 'wait')
        FROM jsonb_array_elements(NEW.effects) WITH ORDINALITY AS steps (step, number)) THEN
        RAISE invalid_parameter_value USING MESSAGE = 'it is too late to refuse after a wait';
    END IF;
    RETURN NEW;
END $$;

CREATE OR REPLACE TRIGGER trigger_is_sound BEFORE INSERT OR UPDATE OF event, subject, conditions, effects
ON trigger_components FOR EACH ROW EXECUTE FUNCTION engine.check_trigger();

-- At commit, since a verb or a zone may be defined after its triggers. Column and table locate the line.
CREATE OR REPLACE FUNCTION engine.check_trigger_names() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    known CONSTANT text[] := ARRAY(
        SELECT unnest(ARRAY[action, event]) FROM game.trigger_events
        UNION SELECT name FROM game.content_verbs ORDER BY 1);
    current trigger_components;
    own engine.keys;
    file text;
BEGIN
    SELECT * INTO current FROM trigger_components WHERE entity_id = NEW.entity_id;
    SELECT * INTO own FROM engine.keys WHERE entity_id = NEW.entity_id;
    file := coalesce(substring(own.defined_by FROM '[VR]\S*__.*$'), '');
    IF current.event <> ALL (array_remove(known, NULL)) THEN
        RAISE 'the trigger ''%'' answers ''%'', which is no action, event or verb; these are: %',
            own.key, current.event, array_to_string(known, ', ')
            USING ERRCODE = 'RW001', COLUMN = current.event, TABLE = file;
    ELSIF current.subject ~ '^[^/]+$'
          AND NOT EXISTS (SELECT FROM engine.keys WHERE split_part(key, '/', 1) = current.subject) THEN
        RAISE 'the subject of the trigger ''%'' is ''%'', which is no key or zone', own.key, current.subject
            USING ERRCODE = 'RW001', COLUMN = current.subject, TABLE = file;
    END IF;
    RETURN NULL;
END $$;

DROP TRIGGER IF EXISTS trigger_names_exist ON trigger_components;
CREATE CONSTRAINT TRIGGER trigger_names_exist AFTER INSERT OR UPDATE OF event, subject ON trigger_components
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION engine.check_trigger_names();

CREATE OR REPLACE FUNCTION engine.check_value_changer() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.check_step(engine.step_of(NEW));
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER value_changer_is_sound AFTER INSERT OR UPDATE ON value_changer_components
FOR EACH ROW EXECUTE FUNCTION engine.check_value_changer();

CREATE OR REPLACE TRIGGER server_reloads_events AFTER INSERT OR UPDATE OF event, conditions ON trigger_components
FOR EACH ROW EXECUTE FUNCTION engine.announce_rules();
