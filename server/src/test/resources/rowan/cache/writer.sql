-- Makes up statements that change any table, and puts the world back as it was.
CREATE SCHEMA writer;

CREATE FUNCTION writer.rows_of(relation regclass, OUT rows text[]) LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format('SELECT ARRAY(SELECT CAST(t.* AS text) FROM %s AS t ORDER BY 1)', relation) INTO rows;
END $$;

CREATE FUNCTION writer.stored_columns(relation regclass) RETURNS SETOF pg_attribute LANGUAGE sql AS $$
    SELECT * FROM pg_attribute WHERE attrelid = relation AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
    ORDER BY attnum
$$;

CREATE TABLE writer.saved AS
SELECT oid::regclass AS relation, writer.rows_of(oid) AS rows FROM pg_class
WHERE relkind = 'r' AND relnamespace::regnamespace::text IN ('public', 'game', 'engine')
  AND relname !~ '^(clock|modules|messages|cached_queries|perception_s.*|built_in_kinds|components|flyway.*)$';

CREATE FUNCTION writer.restore() RETURNS void LANGUAGE plpgsql SET session_replication_role = replica AS $$
DECLARE
    own record;
BEGIN
    FOR own IN SELECT *, (SELECT string_agg(quote_ident(attname), ', ') FROM writer.stored_columns(relation)) AS columns
               FROM writer.saved WHERE rows <> writer.rows_of(relation) LOOP
        EXECUTE format('DELETE FROM %s AS t WHERE CAST(t.* AS text) <> ALL ($1)', own.relation) USING own.rows;
        EXECUTE format('INSERT INTO %1$s (%2$s) OVERRIDING SYSTEM VALUE SELECT %2$s
                        FROM unnest(ARRAY(SELECT unnest($1) EXCEPT SELECT unnest($2) ORDER BY 1)::%1$s[])',
                       own.relation, own.columns) USING own.rows, writer.rows_of(own.relation);
    END LOOP;
END $$;

CREATE FUNCTION writer.any_row(relation regclass, OUT fields jsonb) LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format('SELECT fields FROM (SELECT to_jsonb(t.*) AS fields FROM %s AS t ORDER BY 1) AS sorted
                    ORDER BY random() LIMIT 1', relation) INTO fields;
END $$;

CREATE FUNCTION writer.other_value(field pg_attribute, old jsonb) RETURNS jsonb LANGUAGE sql
RETURN CASE WHEN field.attname = 'account_id' THEN writer.any_row('accounts') -> 'id'
            WHEN field.attname ~ '_id$' AND random() < 0.3 THEN writer.any_row('accounts') -> 'character_id'
            WHEN field.attname ~ '_id$' AND random() < 0.3 THEN writer.any_row('room_components') -> 'entity_id'
            WHEN field.attname ~ '_id$' THEN writer.any_row('position_components') -> 'entity_id'
            WHEN jsonb_typeof(old) = 'boolean' THEN to_jsonb(NOT old::boolean)
            WHEN jsonb_typeof(old) = 'number' THEN to_jsonb(old::numeric + floor(random() * 7)::integer - 3)
            WHEN jsonb_typeof(old) = 'string' AND random() < 0.7 THEN to_jsonb('x' || (old #>> '{}'))
            ELSE writer.any_row(field.attrelid) -> field.attname::text END;

-- `change` is insert, update, rekey or delete. The statement may well break a constraint.
CREATE FUNCTION writer.candidate(relation regclass, change text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    old CONSTANT jsonb := coalesce(writer.any_row(relation), writer.any_row('position_components') - '{x, y}'::text[]);
    key CONSTANT smallint[] := (SELECT conkey FROM pg_constraint WHERE conrelid = relation AND contype = 'p');
    condition CONSTANT text := format('to_jsonb(t.*) @> %L', (
        SELECT jsonb_object_agg(attname, old -> attname::text) FROM writer.stored_columns(relation)
        WHERE attnum = ANY (key)));
    field pg_attribute;
    new jsonb;
BEGIN
    -- Those two fields would end a player's session.
    SELECT * INTO field FROM writer.stored_columns(relation)
    WHERE attname NOT IN ('is_being_deleted', 'leaves_at_ms')
    ORDER BY (attnum = ANY (key)) = (change = 'update'), random() LIMIT 1;
    new := old || jsonb_build_object(field.attname, writer.other_value(field, old -> field.attname::text));
    RETURN CASE change
        WHEN 'delete' THEN format('DELETE FROM %s AS t WHERE %s', relation, condition)
        WHEN 'insert' THEN format(
            'INSERT INTO %1$s (%2$s) SELECT %2$s FROM jsonb_populate_record(NULL::%1$s, %3$L)', relation,
            (SELECT string_agg(quote_ident(attname), ', ') FROM writer.stored_columns(relation)
             WHERE new ? attname), new)
        ELSE format('UPDATE %1$s AS t SET %2$I = (jsonb_populate_record(NULL::%1$s, %3$L)).%2$I WHERE %4$s',
                    relation, field.attname, new, condition) END;
END $$;

-- A statement that has been tried and undone, and that changes the table. NULL if ten candidates did not.
CREATE FUNCTION writer.statement(relation regclass, change text, seed double precision) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
    before CONSTANT text[] := writer.rows_of(relation);
    statement text;
BEGIN
    PERFORM setseed(seed);
    FOR attempt IN 1..10 LOOP
        statement := writer.candidate(relation, CASE WHEN before = '{}' THEN 'insert' ELSE change END);
        BEGIN
            EXECUTE statement;
            SET CONSTRAINTS ALL IMMEDIATE;
            RAISE USING ERRCODE = CASE WHEN before = writer.rows_of(relation) THEN 'TEST0' ELSE 'TEST1' END;
        EXCEPTION WHEN SQLSTATE 'TEST1' THEN RETURN statement;
                  WHEN OTHERS THEN
        END;
    END LOOP;
    RETURN NULL;
END $$;
