-- What a file means when it says a key that has been renamed. docs/building/renaming.md has the rules.
-- `forwards` is a list of {"old", "new", "kept"}, in the order of the renames.

CREATE OR REPLACE FUNCTION engine.is_versioned(source text) RETURNS boolean LANGUAGE sql IMMUTABLE
RETURN source ~ '^\d \w+ (0\.5 \w+ )?1 ';

-- Whether the key, or any that is named after it, is defined.
CREATE OR REPLACE FUNCTION engine.is_in_use(root text) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM engine.keys WHERE key = root AND defined_by IS NOT NULL)
        OR EXISTS (SELECT FROM engine.keys WHERE split_part(key, '/', 1) = split_part(root, '/', 1)
                                             AND defined_by IS NOT NULL AND engine.is_under(key, root));
END $$;

-- What a key has come to be called by the renames after the one of this number.
CREATE OR REPLACE FUNCTION engine.key_after(key text, of_number bigint) RETURNS text LANGUAGE plpgsql STABLE AS $$
DECLARE
    later engine.renames;
BEGIN
    LOOP
        SELECT * INTO later FROM engine.renames
        WHERE number > of_number AND NOT is_repeat AND strpos(key, engine.fragment_of(old_key)) > 0
        ORDER BY number LIMIT 1;
        EXIT WHEN NOT FOUND;
        key := engine.moved_key(key, engine.moves(later.old_key, later.new_key));
        of_number := later.number;
    END LOOP;
    RETURN key;
END $$;

-- Whether a text may have an old key in it. The patterns are kept for the transaction, as every call of a file asks.
CREATE OR REPLACE FUNCTION engine.may_have_old_key(said text) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN said LIKE ANY (coalesce(
        nullif(current_setting('rowan.renamed_fragments', true), ''),
        set_config('rowan.renamed_fragments', ARRAY(
            SELECT DISTINCT '%' || engine.fragment_of(old_key) || '%' FROM engine.renames)::text, true))::text[]);
END $$;

-- The renames that apply to what the running file has said, or null. A file that cannot be edited may be older than any
-- rename. For the operator's R files, engine.plan_forwarding decides.
CREATE OR REPLACE FUNCTION engine.forwards(said text) RETURNS jsonb LANGUAGE plpgsql STABLE AS $$
DECLARE
    caller text;
    planned jsonb;
BEGIN
    IF coalesce(current_setting('rowan.file', true), '') = '' THEN
        RETURN NULL;
    END IF;
    planned := nullif(current_setting('rowan.forwards', true), '');
    IF planned IS NULL AND NOT engine.may_have_old_key(said) THEN
        RETURN NULL;
    END IF;
    caller := engine.source();
    IF caller LIKE '3 %' AND NOT engine.is_versioned(caller) THEN
        RETURN planned;
    END IF;
    RETURN (SELECT jsonb_agg(jsonb_build_object('old', old_key, 'new', new_key, 'kept', kept) ORDER BY number)
            FROM engine.renames AS made,
                 LATERAL (SELECT entry -> 'kept' FROM jsonb_array_elements(planned) AS entry
                          WHERE caller LIKE '3 %' AND entry @> jsonb_build_object('old', old_key, 'new', new_key)
                          UNION ALL SELECT NULL LIMIT 1) AS plan (kept)
            WHERE NOT is_repeat AND CASE
                WHEN caller < '3' THEN true
                WHEN caller LIKE '4 %' THEN NOT EXISTS (
                    SELECT FROM engine.renames AS own
                    WHERE (own.old_key, own.new_key, own.source) = (made.old_key, made.new_key, caller))
                WHEN engine.is_versioned(source) THEN (source = caller AND is_early) OR kept IS NOT NULL
                ELSE NOT engine.is_in_use(old_key) END);
END $$;

CREATE OR REPLACE FUNCTION engine.forwarded(value jsonb, kind text, forwards jsonb) RETURNS jsonb
LANGUAGE plpgsql STABLE STRICT AS $$
DECLARE
    rename record;
BEGIN
    FOR rename IN SELECT * FROM jsonb_to_recordset(forwards) AS listed (old text, new text, kept text[]) LOOP
        IF strpos(value::text, engine.fragment_of(rename.old)) > 0 THEN
            value := game.renamed(value, kind, engine.moves(rename.old, rename.new, coalesce(rename.kept, '{}')));
        END IF;
    END LOOP;
    RETURN value;
END $$;

-- The key that the running file means. Apply it once, to a key as the file wrote it.
CREATE OR REPLACE FUNCTION game.meant_key(key text) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN coalesce(engine.forwarded(to_jsonb(key), 'key', engine.forwards(key)) #>> '{}', key);
END $$;

-- Whether a key that the operator's files declare, though it was renamed, is something new. It is if they declare the
-- renamed thing too, under its own key.
CREATE OR REPLACE FUNCTION engine.is_reused(said engine.declarations, made engine.renames) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
DECLARE
    renamed CONSTANT text := engine.key_after(said.key, made.number - 1);
BEGIN
    RETURN engine.is_versioned(said.source) OR EXISTS (
        SELECT FROM engine.declarations AS other
        WHERE other.key = renamed AND other.is_declared
          AND NOT engine.is_no_longer_declared(other.source, other.said_at)
          AND ((other.source LIKE '3 %' AND NOT engine.is_versioned(other.source))
               OR EXISTS (SELECT FROM engine.renames
                          WHERE (old_key, new_key, source) = (made.old_key, made.new_key, said.source)
                            AND other.source < '4')));
END $$;

-- Only once all files have run is it known which old keys they reuse. If they also say one that they do not reuse, this
-- returns the setting `rowan.forwards` with which the server must run them again, and a warning for each file.
CREATE OR REPLACE FUNCTION engine.plan_forwarding() RETURNS TABLE (forwards jsonb, warning text)
LANGUAGE plpgsql STABLE SET jit = off AS $$
DECLARE
    fragments text[];
BEGIN
    SELECT jsonb_agg(jsonb_build_object('old', old_key, 'new', new_key, 'kept', kept) ORDER BY number),
           array_agg('%' || engine.fragment_of(old_key) || '%')
    INTO forwards, fragments
    FROM engine.renames AS made,
         LATERAL (SELECT ARRAY(
             SELECT DISTINCT key FROM engine.keys JOIN engine.declarations AS said USING (key)
             WHERE split_part(keys.key, '/', 1) = split_part(old_key, '/', 1) AND CASE
                 WHEN engine.is_under(key, old_key) AND is_declared AND said.source LIKE '3 %'
                 THEN NOT engine.is_no_longer_declared(said.source, said.said_at) AND engine.is_reused(said, made) END)
             OFFSET 0) AS reused (kept)
    WHERE NOT is_repeat AND old_key <> ALL (kept)
      AND EXISTS (SELECT FROM engine.renames AS call WHERE (call.old_key, call.new_key) = (made.old_key, made.new_key)
                                                       AND NOT engine.is_no_longer_declared(call.source, call.said_at));
    RETURN QUERY
    WITH said (file, value, kind) AS (
        SELECT engine.source_name(source), to_jsonb(key), 'key' FROM engine.declarations
        WHERE said_at = now() AND source LIKE '3 %'
        UNION ALL
        SELECT file, to_jsonb(key), 'key' FROM engine.expectations
        UNION ALL
        SELECT engine.source_name(source), jsonb_build_array(portal, arguments -> 'destination'), 'key'
        FROM engine.exit_calls WHERE said_at = now() AND source LIKE '3 %'
        UNION ALL
        SELECT engine.source_name(source), jsonb_build_object(component, fields), 'components'
        FROM engine.definitions WHERE said_at = now() AND source LIKE '3 %')
    SELECT DISTINCT forwards, format('%s still says %L, which is taken to mean %L', file, old, new)
    FROM (SELECT * FROM said WHERE forwards IS NOT NULL AND CASE
              WHEN value::text LIKE ANY (fragments) THEN engine.forwarded(value, kind, forwards) <> value END
          OFFSET 0) AS stale,
         jsonb_array_elements(forwards) AS listed (entry), jsonb_to_record(entry) AS rename (old text, new text)
    WHERE engine.forwarded(value, kind, jsonb_build_array(entry)) <> value
    ORDER BY 2;
END $$;

-- What `rowan content export` must say: the renames that are in no ordinary file, and those whose old key it may reuse.
-- A part of the list might undo the rest, so it is all or none.
CREATE OR REPLACE FUNCTION engine.renames_to_export(zone text) RETURNS SETOF engine.renames LANGUAGE sql STABLE AS $$
    WITH relevant AS (
        SELECT * FROM engine.renames
        WHERE NOT is_repeat AND (zone IS NULL OR zone IN (split_part(old_key, '/', 1), split_part(new_key, '/', 1))))
    SELECT * FROM relevant WHERE EXISTS (SELECT FROM relevant WHERE source >= '4' OR engine.is_in_use(old_key))
$$;
