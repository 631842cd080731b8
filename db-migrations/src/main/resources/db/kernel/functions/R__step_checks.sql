-- Steps are checked when they are written, by whatever means, and not when they run.

CREATE OR REPLACE FUNCTION engine.check_reference(reference text) RETURNS void LANGUAGE plpgsql STRICT AS $$
BEGIN
    IF reference LIKE 'prefab/%' THEN
        PERFORM engine.mention_prefab(substr(reference, 8));
    ELSIF reference NOT LIKE '@%' THEN
        PERFORM engine.mention(reference);
    ELSIF reference NOT IN ('@actor', '@object', '@target', '@place') THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('there is no role %L; the roles are: @actor, @object, @target, @place', reference);
    END IF;
END $$;

CREATE OR REPLACE FUNCTION engine.check_template(template text) RETURNS void LANGUAGE plpgsql STRICT AS $$
DECLARE
    stray CONSTANT text := substring(
        regexp_replace(template, '\{(((the|it) )?(actor|object|target)|(actor|object|target):[^{}|]*\|[^{}]*|text)\}',
                       '', 'gi')
        FROM '\{[^{}]+\}');
BEGIN
    IF stray IS NOT NULL THEN
        RAISE invalid_parameter_value USING MESSAGE = format('the message has an unknown blank, %s', stray),
            HINT = 'The blanks are {actor}, {object}, {target} and {text}, and forms such as {The object}.';
    END IF;
END $$;

-- The fields exist, and their values are of the right type.
CREATE OR REPLACE FUNCTION engine.check_fields(component text, fields jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    table_name CONSTANT text := (engine.checked_component(component, fields)).table_name;
    referring CONSTANT text[] := ARRAY(SELECT key FROM jsonb_each(fields)
                                       WHERE key LIKE '%\_id' AND jsonb_typeof(value) = 'string');
BEGIN
    PERFORM engine.check_reference(fields ->> name) FROM unnest(referring) AS name;
    EXECUTE format('SELECT jsonb_populate_record(NULL::%I, $1)', table_name) USING fields - referring;
END $$;

CREATE OR REPLACE FUNCTION engine.require_known_step(step jsonb) RETURNS engine.step_kinds LANGUAGE plpgsql AS $$
DECLARE
    declared CONSTANT engine.step_kinds := engine.declaration_of(step);
    names text[];
BEGIN
    IF declared.name IS NULL THEN
        names := ARRAY(SELECT name FROM engine.step_kinds WHERE kind = engine.kind_of_step(step) ORDER BY name);
        RAISE invalid_parameter_value USING MESSAGE = format('%s is not a step that any module declares', step),
            HINT = format('The %s are: %s.', CASE WHEN step ? 'if' THEN 'conditions' ELSE 'effects' END,
                          array_to_string(names, ', '));
    END IF;
    RETURN declared;
END $$;

-- No argument is unknown, missing, or the wrong sort of JSON.
CREATE OR REPLACE FUNCTION engine.check_arguments(step jsonb, declared engine.step_kinds) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    fault text;
BEGIN
    SELECT CASE WHEN type IS NULL THEN format('has no argument %L', key)
                WHEN type = 'value' THEN NULL
                WHEN given IS NULL THEN CASE WHEN key <> ALL (declared.optional) THEN format('needs %L', key) END
                WHEN jsonb_typeof(given) <> CASE WHEN type IN ('number', 'integer', 'amount') THEN 'number'
                                                 WHEN type = 'boolean' THEN 'boolean'
                                                 WHEN type = 'fields' THEN 'object' ELSE 'string' END
                     OR (type IN ('integer', 'amount') AND given::text !~ '^-?\d+$')
                THEN format('cannot take %s for %L', given, key) END AS complaint
    INTO fault
    FROM (SELECT key, value AS type FROM jsonb_each_text(declared.arguments)) AS wanted
    FULL JOIN (SELECT key, nullif(value, 'null') AS given
               FROM jsonb_each(step - declared.kind - CASE declared.kind WHEN 'if' THEN 'not' ELSE '' END)) AS passed
        USING (key)
    ORDER BY complaint;
    IF fault IS NOT NULL THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('the %s %L %s', CASE declared.kind WHEN 'if' THEN 'condition' ELSE 'effect' END,
                             declared.name, fault),
            HINT = format('Its arguments are: %s.', coalesce((
                SELECT string_agg(format('%s (%s)', key, value), ', ')
                FROM jsonb_each_text(declared.arguments)), 'none'));
    END IF;
END $$;

-- The fields that a step gives or compares, of its component.
CREATE OR REPLACE FUNCTION engine.fields_of_step(step jsonb) RETURNS jsonb LANGUAGE sql STABLE
RETURN CASE WHEN step ->> 'field' IS NOT NULL THEN jsonb_build_object(step ->> 'field', step -> 'value')
            ELSE coalesce(nullif(step -> 'fields', 'null'), '{}') END;

-- `lenient` lets a built-in step have spare or missing arguments, as triggers that 0.1.0 stored may.
CREATE OR REPLACE FUNCTION engine.check_step(step jsonb, holder text, lenient boolean) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    declared engine.step_kinds := engine.declaration_of(step);
    argument record;
BEGIN
    IF declared.name IS NULL THEN
        -- Play still copies and resets what names the step of a removed module. A restore loads the registry last.
        IF current_setting('rowan.in_play', true) = 'on' OR NOT EXISTS (SELECT FROM engine.step_kinds) THEN
            RETURN;
        END IF;
        PERFORM engine.require_known_step(step);
    ELSIF declared.only_in <> holder THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('the step %L works only in a %s, and not in a %s',
                             declared.name, declared.only_in, holder);
    ELSIF NOT (lenient AND declared.is_built_in) THEN
        PERFORM engine.check_arguments(step, declared), engine.check_step_bounds(step);
    END IF;
    FOR argument IN SELECT key, value AS type, step ->> key AS given FROM jsonb_each_text(declared.arguments) LOOP
        IF argument.type IN ('thing', 'people', 'place', 'reference') THEN
            PERFORM engine.check_reference(argument.given);
        ELSIF argument.type = 'prefab' THEN
            PERFORM engine.mention_makeable(argument.given);
        ELSIF argument.type = 'template' THEN
            PERFORM engine.check_template(argument.given);
        ELSIF argument.type = 'component' AND argument.given IS NOT NULL THEN
            PERFORM engine.check_fields(argument.given, engine.fields_of_step(step));
        ELSIF argument.type = 'amount' THEN
            IF coalesce(argument.given::bigint <= 0, argument.key <> ALL (declared.optional)) THEN
                RAISE invalid_parameter_value USING
                    MESSAGE = format('then_%s needs an amount above 0, not %s', declared.name, step -> argument.key);
            END IF;
        END IF;
    END LOOP;
    IF declared.checked_by IS NOT NULL THEN
        EXECUTE format('SELECT %s($1)', declared.checked_by) USING step;
    END IF;
END $$;

-- For the trigger of a table whose rows hold steps. `holder` is its component. Either list may be null.
CREATE OR REPLACE FUNCTION game.check_steps(holder text, conditions jsonb, effects jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    steps CONSTANT jsonb := coalesce(conditions, '[]') || coalesce(effects, '[]');
BEGIN
    IF jsonb_typeof(conditions) <> 'array' OR jsonb_typeof(effects) <> 'array' THEN
        RAISE invalid_parameter_value USING MESSAGE = format('the conditions and effects of a %s are lists', holder);
    ELSIF jsonb_array_length(steps) > 100 THEN
        RAISE program_limit_exceeded USING MESSAGE = format('a %s has at most 100 steps', holder);
    ELSIF effects @? '$[*]."if"' THEN
        RAISE invalid_parameter_value USING MESSAGE = format('the effects of a %s include a condition', holder);
    ELSIF conditions @? '$[*]."do"' THEN
        RAISE invalid_parameter_value USING MESSAGE = format('the conditions of a %s include an effect', holder);
    END IF;
    PERFORM engine.check_step(step, holder, lenient => false) FROM jsonb_array_elements(steps) AS step;
END $$;
