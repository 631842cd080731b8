-- Where keys are written, and how each such value reads once keys have changed. Renaming, forwarding and pruning all
-- use this. docs/modules/references.md describes what modules declare.
--
-- `moves` is {"keys": {old: new}, "joiners": [text]}. An old key that ends in a separator stands for every key that
-- begins so. With "whole": true, only whole keys count.

-- A key moves with all that is named after it: a zone's keys, and a room's exits and scenery. The `kept` keys stay.
CREATE OR REPLACE FUNCTION engine.moves(old_key text, new_key text, kept text[] DEFAULT '{}') RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN jsonb_build_object(
        'keys', (SELECT jsonb_object_agg(was || separator, becomes || separator)
                 FROM unnest(old_key || kept, new_key || kept) AS pairs (was, becomes),
                      unnest('{"", /, :, .}'::text[]) AS separator),
        'joiners', ARRAY(SELECT jsonb_array_elements_text(key_joiners) FROM engine.modules
                         WHERE is_installed AND key_joiners IS NOT NULL));
END $$;

-- Text that every reference to the key contains, however it is quoted. It spares most rows a closer look.
CREATE OR REPLACE FUNCTION engine.fragment_of(key text) RETURNS text LANGUAGE sql IMMUTABLE
RETURN coalesce(substring(key FROM '([A-Za-z0-9_]+)[^A-Za-z0-9_/]*$'), '');

CREATE OR REPLACE FUNCTION engine.is_under(key text, root text) RETURNS boolean LANGUAGE sql IMMUTABLE
RETURN starts_with(key, root) AND substr(key, length(root) + 1, 1) IN ('', '/', ':', '.');

CREATE OR REPLACE FUNCTION engine.moved_key(key text, moves jsonb) RETURNS text LANGUAGE plpgsql IMMUTABLE STRICT AS $$
DECLARE
    moved text := moves #>> ARRAY['keys', key];
    stem text := key;
    joiner text;
BEGIN
    IF moved IS NOT NULL OR moves ? 'whole' THEN
        RETURN coalesce(moved, key);
    END IF;
    FOR number IN 0..jsonb_array_length(moves -> 'joiners') - 1 LOOP
        joiner := moves -> 'joiners' ->> number;
        IF strpos(key, joiner) > 1 THEN
            RETURN engine.moved_name(split_part(key, joiner, 1), 'prefab', moves) || joiner
                || engine.moved_name(substr(key, strpos(key, joiner) + length(joiner)), 'prefab', moves);
        END IF;
    END LOOP;
    LOOP -- from the longest stem to the shortest
        stem := substring(left(stem, -1) FROM '^.*[/:.]');
        moved := moves #>> ARRAY['keys', stem];
        EXIT WHEN stem IS NULL OR moved IS NOT NULL;
    END LOOP;
    RETURN coalesce(moved || substr(key, length(stem) + 1), key);
END $$;

-- `kind` is key, mark, or the prefixes under which a bare name has its key.
CREATE OR REPLACE FUNCTION engine.moved_name(name text, kind text, moves jsonb) RETURNS text
LANGUAGE plpgsql IMMUTABLE STRICT AS $$
DECLARE
    prefix text;
    moved text;
BEGIN
    IF kind = 'mark' AND moves ? 'whole' THEN
        RETURN name;
    ELSIF kind IN ('key', 'mark') OR (kind = 'prefab' AND strpos(name, '/') > 0) THEN
        RETURN engine.moved_key(name, moves);
    END IF;
    FOREACH prefix IN ARRAY array_remove(string_to_array(kind, ' '), 'spoken') LOOP
        moved := engine.moved_key(engine.key_for(prefix, name), moves);
        IF moved <> engine.key_for(prefix, name) THEN
            moved := substr(moved, length(prefix) + 2);
            RETURN CASE WHEN kind LIKE 'spoken %' THEN replace(moved, '-', ' ') ELSE moved END;
        END IF;
    END LOOP;
    RETURN name;
END $$;

-- A value with its keys changed. A list has a reference in each element, and an object in each of its own keys.
CREATE OR REPLACE FUNCTION game.renamed(value jsonb, kind text, moves jsonb) RETURNS jsonb
LANGUAGE plpgsql STABLE STRICT AS $$
DECLARE
    moved jsonb;
BEGIN
    IF kind = 'none' OR value IN ('null', '[]', '{}') THEN
        RETURN value;
    ELSIF kind LIKE '%()' THEN
        EXECUTE format('SELECT %s($1, $2)', left(kind, -2)) INTO STRICT moved USING value, moves;
    ELSIF jsonb_typeof(value) = 'array' THEN
        SELECT jsonb_agg(game.renamed(element, kind, moves) ORDER BY number) INTO moved
        FROM jsonb_array_elements(value) WITH ORDINALITY AS elements (element, number);
    ELSIF kind = 'steps' THEN
        moved := game.renamed_row(value, (
            SELECT jsonb_object_agg(argument, CASE
                WHEN type IN ('thing', 'people', 'place', 'reference') THEN 'key'
                WHEN type IN ('prefab', 'value', 'fields') THEN type
                ELSE coalesce(engine.declared_kind(step.name || '.' || argument), 'none') END)
            FROM engine.declaration_of(value) AS step, jsonb_each_text(step.arguments) AS given (argument, type)),
            moves);
    ELSIF jsonb_typeof(value) = 'object' THEN
        SELECT jsonb_object_agg(CASE kind WHEN 'components' THEN name ELSE engine.moved_name(name, kind, moves) END,
                                CASE kind WHEN 'components' THEN engine.renamed_fields(name, part, moves) ELSE part END)
        INTO moved FROM jsonb_each(value) AS parts (name, part);
    ELSIF jsonb_typeof(value) = 'string' THEN
        moved := to_jsonb(engine.moved_name(value #>> '{}', kind, moves));
    END IF;
    RETURN coalesce(moved, value);
END $$;

-- The same for an object, or a list of them, given the kind of each field that holds references.
CREATE OR REPLACE FUNCTION game.renamed_row(fields jsonb, kinds jsonb, moves jsonb) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF jsonb_typeof(fields) = 'array' THEN
        RETURN to_jsonb(ARRAY(SELECT game.renamed_row(jsonb_array_elements(fields), kinds, moves)));
    ELSIF jsonb_typeof(fields) IS DISTINCT FROM 'object' THEN
        RETURN fields;
    END IF;
    RETURN fields || coalesce((
        SELECT jsonb_object_agg(field, CASE kind
            WHEN 'fields' THEN engine.renamed_fields(fields ->> 'component', fields -> field, moves)
            WHEN 'value' THEN
                engine.renamed_fields(fields ->> 'component', engine.fields_of_step(fields), moves)
                    -> (fields ->> 'field')
            ELSE game.renamed(fields -> field, kind, moves) END)
        FROM jsonb_each_text(kinds) AS declared (field, kind) WHERE fields ? field), '{}');
END $$;

-- The `references` of every manifest. A module's keys are followed while it is off, too.
CREATE OR REPLACE VIEW engine.declared_references AS
SELECT DISTINCT ON (place) substring(place FROM '^(.*)\.') AS holder, substring(place FROM '[^.]*$') AS field, kind
FROM engine.modules, jsonb_each_text(key_columns) AS declared (place, kind)
WHERE is_installed AND key_columns IS NOT NULL ORDER BY place, is_built_in;

CREATE OR REPLACE FUNCTION engine.declared_kind(place text) RETURNS text LANGUAGE sql STABLE
RETURN (SELECT key_columns ->> place FROM engine.modules WHERE is_installed AND key_columns ? place
        ORDER BY is_built_in LIMIT 1);

-- The kind of reference in one field of a component. Null if it holds none.
CREATE OR REPLACE FUNCTION engine.kind_of_field(of_component text, field text) RETURNS text
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT coalesce(engine.declared_kind(quote_ident(table_name) || '.' || field), CASE
                WHEN makes ? field OR field = ANY (prefab_fields) THEN 'prefab'
                WHEN field = ANY (rules.key_fields || buildable.key_fields) OR field LIKE '%\_id'
                     OR field = destination_field OR (is_step AND field = 'thing') THEN 'key'
                WHEN is_step AND field = 'value' THEN 'value'
                WHEN field IN ('conditions', 'effects') THEN CASE WHEN engine.has_steps(of_component) THEN 'steps' END
                END)
            FROM components LEFT JOIN engine.component_rules AS rules USING (name)
            LEFT JOIN game.buildable ON buildable.component = components.name
            WHERE components.name = of_component);
END $$;

CREATE OR REPLACE FUNCTION engine.renamed_fields(component text, fields jsonb, moves jsonb) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF jsonb_typeof(fields) IS DISTINCT FROM 'object' THEN
        RETURN fields;
    END IF;
    RETURN game.renamed_row(fields, (
        SELECT jsonb_object_agg(field, kind)
        FROM jsonb_each(fields) AS given (field, value), engine.kind_of_field(component, field) AS kind
        WHERE jsonb_typeof(value) IN ('string', 'array', 'object') AND kind IS NOT NULL), moves);
END $$;

-- Each table that holds keys as text, with the kind of each such column. Components come last, since their triggers
-- read the others.
CREATE OR REPLACE FUNCTION engine.tables_with_keys() RETURNS TABLE (relation regclass, kinds jsonb)
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN QUERY
    SELECT declared.relation, jsonb_object_agg(field, kind)
    FROM (SELECT to_regclass(holder) AS relation, field, kind FROM engine.declared_references
          UNION
          SELECT to_regclass(quote_ident(table_name)), field, engine.kind_of_field(name, field)
          FROM components, unnest(engine.fields_of(table_name)) AS field) AS declared
    JOIN pg_attribute ON attrelid = declared.relation AND attname = field JOIN pg_type ON pg_type.oid = atttypid
    LEFT JOIN components ON to_regclass(quote_ident(table_name)) = declared.relation
    WHERE kind <> 'none' AND typcategory <> 'N'
    GROUP BY declared.relation, components.id ORDER BY components.id NULLS FIRST, declared.relation::text;
END $$;

-- Runs once the module's tables and functions exist.
CREATE OR REPLACE FUNCTION engine.check_references(manifest jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    entry record;
BEGIN
    FOR entry IN SELECT place, kind, substring(place FROM '^(.*)\.') AS holder, substring(place FROM '[^.]*$') AS field
                 FROM jsonb_each_text(manifest -> 'references') AS declared (place, kind)
    LOOP
        IF NOT EXISTS (SELECT FROM pg_attribute WHERE attrelid = to_regclass(entry.holder) AND attname = entry.field)
           AND NOT EXISTS (SELECT FROM engine.step_kinds WHERE name = entry.holder AND arguments ? entry.field) THEN
            RAISE undefined_column USING MESSAGE = format(
                '`references` has %L, which is neither a table''s column nor a step''s argument', entry.place);
        ELSIF entry.kind LIKE '%()' THEN
            PERFORM engine.require_function(format('the reference %L', entry.place), left(entry.kind, -2),
                                            'jsonb, jsonb', 'jsonb');
        ELSIF entry.kind NOT IN ('key', 'mark', 'steps', 'components', 'none') AND NOT coalesce(
            string_to_array(regexp_replace(nullif(entry.kind, ''), '^spoken ', ''), ' ') <@ ARRAY(
                SELECT jsonb_array_elements_text(modules.manifest -> 'reserved_zones') FROM engine.modules), false)
        THEN
            RAISE invalid_parameter_value USING
                MESSAGE = format('the reference %L has the unknown kind %L', entry.place, entry.kind),
                HINT = 'The kinds are key, mark, steps, components, none, a reserved zone such as prefab, and NAME().';
        END IF;
    END LOOP;
END $$;
