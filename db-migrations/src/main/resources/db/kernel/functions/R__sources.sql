-- Which file made a definition, and its precedence.

-- The caller, as text that sorts by precedence: the engine, the bundled world, the operator's modules by name, the
-- operator's other files, exported files by age, and calls made outside any file. Within each, V files go by version,
-- then R files by name. What an R file no longer declares may be moved below the modules: see engine.demote().
CREATE OR REPLACE FUNCTION engine.source() RETURNS text LANGUAGE plpgsql STABLE AS $$
DECLARE
    file CONSTANT text := nullif(current_setting('rowan.file', true), '');
    layer CONSTANT text := CASE current_setting('rowan.layer', true)
        WHEN 'engine' THEN '1 engine' WHEN 'bundled' THEN '2 bundled' ELSE '3 operator' END
        || coalesce(' 0.5 ' || substring(file FROM ' \(module (\w+)\)$'), '');
BEGIN
    IF file IS NULL THEN
        RETURN '9 live';
    ELSIF layer = '3 operator' AND file = current_setting('rowan.exported_file', true) THEN
        RETURN '4 exported ' || current_setting('rowan.exported_at') || ' ' || file;
    ELSIF file LIKE 'V%' THEN
        RETURN layer || ' 1 ' || (
            SELECT string_agg(lpad(part, 20, '0'), '.')
            FROM string_to_table(translate(split_part(substr(file, 2), '__', 1), '_', '.'), '.') AS part
        ) || ' ' || file;
    END IF;
    RETURN layer || ' 2 ' || file;
END $$;

CREATE OR REPLACE FUNCTION engine.source_name(source text) RETURNS text LANGUAGE sql IMMUTABLE
RETURN coalesce(substring(source FROM '[VR]\S*__.*$'), 'a call outside any file');

-- The source that is calling. If it is an operator's R file, this also records in engine.files that it has run.
CREATE OR REPLACE FUNCTION engine.record_source() RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    caller CONSTANT text := engine.source();
BEGIN
    IF caller IS DISTINCT FROM current_setting('rowan.recorded_source', true)
       AND caller ~ '^(3 operator (0\.5 \w+ )?2|4 \w+ \S+) R' THEN
        PERFORM set_config('rowan.recorded_source', caller, true);
        INSERT INTO engine.files VALUES (caller) ON CONFLICT (source) DO UPDATE SET ran_at = now(), is_missing = false;
    END IF;
    RETURN caller;
END $$;

-- Marks the rest of the file as exported. `as_of` is the time of the last edit that it holds.
CREATE OR REPLACE FUNCTION world.exported(as_of timestamptz DEFAULT NULL) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF NOT isfinite(as_of) THEN
        RAISE invalid_parameter_value USING MESSAGE = format('%L is not the time of an export', as_of);
    END IF;
    PERFORM set_config('rowan.exported_file', coalesce(current_setting('rowan.file', true), ''), true),
            set_config('rowan.exported_at', to_char(coalesce(as_of, 'epoch') AT TIME ZONE 'UTC',
                                                    'YYYY-MM-DD"T"HH24:MI:SS.US"Z"'), true);
END $$;

-- Null for a source that is not an exported file.
CREATE OR REPLACE FUNCTION engine.exported_at(source text) RETURNS timestamptz LANGUAGE sql STABLE
RETURN CASE WHEN source LIKE '4 %' THEN split_part(source, ' ', 3)::timestamptz END;

-- Whether a definition made at `said_at` is gone from its R file: the file is missing, or has run since without it.
CREATE OR REPLACE FUNCTION engine.is_no_longer_declared(of_source text, said_at timestamptz) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN of_source LIKE '3 operator 0 %' OR EXISTS (
        SELECT FROM engine.files WHERE source = of_source AND (is_missing OR ran_at <> said_at));
END $$;

-- Whether one source may be the other under a new name. That holds for any two of the operator's R files.
CREATE OR REPLACE FUNCTION engine.may_be_rename_of(source text, other text) RETURNS boolean LANGUAGE sql IMMUTABLE
RETURN source LIKE '3 operator 2 %' AND other LIKE '3 operator 2 %';
