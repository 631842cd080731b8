-- Checks a field that holds a JSON list of objects, for a PostgreSQL trigger on a module's component.

CREATE OR REPLACE FUNCTION engine.is_of_type(value jsonb, type text) RETURNS boolean LANGUAGE sql IMMUTABLE
RETURN CASE type
    WHEN 'a name' THEN jsonb_typeof(value) = 'string' AND value #>> '{}' ~ '^[^|\n]{1,200}$'
    WHEN 'text' THEN jsonb_typeof(value) = 'string' AND length(value #>> '{}') <= 10000
    WHEN 'true or false' THEN jsonb_typeof(value) = 'boolean'
    WHEN 'a count' THEN value::text ~ '^\d{1,6}$'
    WHEN 'counts by name' THEN jsonb_typeof(value) = 'object' AND NOT value @?
        'strict $.* ? (@.type() != "number" || @ < 0 || @ > 999999 || @.floor() != @)'
END;

-- `types` has the type of each key that an entry may have, as engine.is_of_type names it.
CREATE OR REPLACE FUNCTION game.check_entries(
    what text, entries jsonb, fewest integer, most integer, types jsonb, required text[]
) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    fault text;
BEGIN
    IF jsonb_typeof(entries) <> 'array' OR entries @? 'strict $[*] ? (@.type() != "object")' THEN
        fault := 'must be a list of JSON objects';
    ELSIF jsonb_array_length(entries) NOT BETWEEN fewest AND most THEN
        fault := format('must be from %s to %s, not %s', fewest, most, jsonb_array_length(entries));
    ELSE
        SELECT min(CASE WHEN NOT entry ? key THEN format('each need %L, which %s lacks', key, entry)
                        WHEN NOT types ? key THEN format('have no %L; they have: %s', key, (
                            SELECT string_agg(known, ', ' ORDER BY known) FROM jsonb_object_keys(types) AS known))
                        WHEN NOT engine.is_of_type(entry -> key, types ->> key)
                            THEN format('need %s for %L, not %s', types ->> key, key, left((entry -> key)::text, 60))
                   END)
        INTO fault
        FROM jsonb_array_elements(entries) AS entry,
             LATERAL (SELECT jsonb_object_keys(entry) UNION SELECT unnest(required)) AS given (key);
    END IF;
    IF fault IS NOT NULL THEN
        RAISE invalid_parameter_value USING MESSAGE = what || ' ' || fault;
    END IF;
END $$;
