-- Gives each kept account a new character, and then its kept rows.
CREATE TEMPORARY TABLE new_ids (kind text, old_id text, new_id bigint, PRIMARY KEY (kind, old_id)) ON COMMIT DROP;

-- The columns that a table had, and still has. Content may have added or dropped some.
CREATE FUNCTION pg_temp.kept_columns(of_table text, left_out text[]) RETURNS text LANGUAGE sql AS $$
    SELECT string_agg(quote_ident(attname), ', ') FROM pg_attribute
    WHERE attrelid = of_table::regclass AND attgenerated = '' AND attname <> ALL (left_out)
      AND attname IN (SELECT jsonb_object_keys((SELECT fields FROM kept WHERE table_name = of_table LIMIT 1)))
$$;

-- The columns of a table that name an account or a character, going by their foreign keys.
CREATE FUNCTION pg_temp.id_columns(of_table text) RETURNS jsonb LANGUAGE sql AS $$
    SELECT jsonb_object_agg(own.attname, CASE WHEN (confrelid, other.attname) = ('accounts'::regclass, 'id')
                                              THEN 'account' ELSE 'character' END)
    FROM pg_constraint
    JOIN pg_attribute AS own ON own.attrelid = conrelid AND ARRAY[own.attnum] = conkey
    JOIN pg_attribute AS other ON other.attrelid = confrelid AND ARRAY[other.attnum] = confkey
    WHERE conrelid = of_table::regclass
      AND (other.attname = 'entity_id' OR confrelid = 'entities'::regclass
           OR (confrelid = 'accounts'::regclass AND other.attname IN ('id', 'character_id')))
$$;

DO $$
DECLARE
    numbers CONSTANT text := pg_get_serial_sequence('accounts', 'id');
    columns text := pg_temp.kept_columns('accounts', '{id, character_id}');
    old jsonb;
    new accounts;
    part text;
    numbered record;
BEGIN
    FOR old IN SELECT fields FROM kept WHERE table_name = 'accounts' ORDER BY position LOOP
        -- Content may have created accounts. Any other keeps its id, unless one of those has taken it.
        SELECT * INTO new FROM accounts WHERE game.lower(name) = game.lower(old ->> 'name');
        IF NOT FOUND THEN
            PERFORM setval(numbers, greatest((old ->> 'id')::bigint, max(id) + 1), false) FROM accounts;
            new := engine.create_account(old ->> 'name', old ->> 'password_hash', (
                SELECT name FROM engine.sign_up_choices() WHERE old -> 'prefabs' @> to_jsonb(name) LIMIT 1));
        END IF;
        EXECUTE format('UPDATE accounts SET (%1$s) = (SELECT %1$s FROM jsonb_populate_record(NULL::accounts, $1)) '
                       'WHERE id = $2', columns) USING old, new.id;
        UPDATE name_components SET pronoun = coalesce(old ->> 'pronoun', pronoun) WHERE entity_id = new.character_id;
        INSERT INTO new_ids
        VALUES ('account', old ->> 'id', new.id), ('character', old ->> 'character_id', new.character_id);
    END LOOP;
    PERFORM setval(numbers, greatest(fields::bigint, (SELECT max(id) FROM accounts)))
    FROM kept WHERE table_name = 'last account' AND fields IS NOT NULL;

    -- In the order listed, as one may refer to another. A table goes with a module that the content no longer has.
    FOR part IN SELECT table_name FROM kept WHERE table_name NOT IN ('accounts', 'last account')
                GROUP BY table_name ORDER BY min(position)
    LOOP
        CONTINUE WHEN to_regclass(part) IS NULL;
        columns := pg_temp.kept_columns(part, '{}');
        EXECUTE format($sql$
            INSERT INTO %1$s (%2$s) OVERRIDING SYSTEM VALUE
            SELECT %2$s FROM (
                SELECT (jsonb_populate_record(NULL::%1$s, kept.fields || coalesce(renumbered.fields, '{}'))).*
                FROM kept, LATERAL (
                    SELECT jsonb_object_agg(key, new_id) AS fields, bool_and(new_id IS NOT NULL) AS has_owners
                    FROM jsonb_each_text(kept.fields) LEFT JOIN new_ids ON (kind, old_id) = ($1 ->> key, value)
                    WHERE $1 ? key AND value IS NOT NULL
                ) AS renumbered
                WHERE table_name = %1$L AND has_owners IS NOT false) AS given
            ON CONFLICT DO NOTHING $sql$, part, columns)
        USING pg_temp.id_columns(part);
        FOR numbered IN SELECT attname, pg_get_serial_sequence(part, attname) AS sequence FROM pg_attribute
                        WHERE attrelid = part::regclass AND attnum > 0 AND NOT attisdropped
        LOOP
            CONTINUE WHEN numbered.sequence IS NULL;
            EXECUTE format('SELECT setval($1, max(%I)) FROM %s', numbered.attname, part) USING numbered.sequence;
        END LOOP;
    END LOOP;
END $$
