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
