-- Gives each kept account a new character, and then its kept rows.
CREATE TEMPORARY TABLE new_ids (field text, old_id text, new_id bigint, PRIMARY KEY (field, old_id)) ON COMMIT DROP;

-- The columns that a table had, and still has. Content may have added or dropped some.
CREATE FUNCTION pg_temp.kept_columns(of_table text, left_out text[]) RETURNS text LANGUAGE sql AS $$
    SELECT string_agg(quote_ident(attname), ', ') FROM pg_attribute
    WHERE attrelid = of_table::regclass AND attgenerated = '' AND attname <> ALL (left_out)
      AND attname IN (SELECT jsonb_object_keys((SELECT fields FROM kept WHERE table_name = of_table LIMIT 1)))
$$;

DO $$
DECLARE
    numbers CONSTANT text := pg_get_serial_sequence('accounts', 'id');
    columns text := pg_temp.kept_columns('accounts', '{id, character_id}');
    old jsonb;
    new accounts;
    part text;
BEGIN
    FOR old IN SELECT fields FROM kept WHERE table_name = 'accounts' ORDER BY position LOOP
        -- Content may have created accounts. Any other keeps its id, unless one of those has taken it.
        SELECT * INTO new FROM accounts WHERE game.lower(name) = game.lower(old ->> 'name');
        IF NOT FOUND THEN
            PERFORM setval(numbers, greatest((old ->> 'id')::bigint, max(id) + 1), false) FROM accounts;
            new := engine.create_account(old ->> 'name', old ->> 'password_hash', old ->> 'calling');
        END IF;
        EXECUTE format('UPDATE accounts SET (%1$s) = (SELECT %1$s FROM jsonb_populate_record(NULL::accounts, $1)) '
                       'WHERE id = $2', columns) USING old, new.id;
        UPDATE name_components SET pronoun = coalesce(old ->> 'pronoun', pronoun) WHERE entity_id = new.character_id;
        INSERT INTO new_ids
        SELECT 'account_id', old ->> 'id', new.id
        UNION ALL
        SELECT unnest('{character_id, author_id, ignored_id}'::text[]), old ->> 'character_id', new.character_id;
    END LOOP;
    PERFORM setval(numbers, greatest(fields::bigint, (SELECT max(id) FROM accounts)))
    FROM kept WHERE table_name = 'last account' AND fields IS NOT NULL;

    FOR part IN SELECT DISTINCT table_name FROM kept
                WHERE table_name NOT IN ('accounts', 'last account', 'audit failure')
    LOOP
        columns := pg_temp.kept_columns(part, '{}');
        EXECUTE format($sql$
            INSERT INTO %1$I (%2$s) OVERRIDING SYSTEM VALUE
            SELECT %2$s FROM (
                SELECT (jsonb_populate_record(NULL::%1$I, kept.fields || coalesce(renumbered.fields, '{}'))).*
                FROM kept, LATERAL (
                    SELECT jsonb_object_agg(key, new_id) AS fields, bool_and(new_id IS NOT NULL) AS has_owners
                    FROM jsonb_each_text(kept.fields) LEFT JOIN new_ids ON (field, old_id) = (key, value)
                    WHERE key IN ('account_id', 'character_id', 'author_id', 'ignored_id') AND value IS NOT NULL
                ) AS renumbered
                WHERE table_name = %1$L AND has_owners IS NOT false) AS given
            ON CONFLICT DO NOTHING $sql$, part, columns);
    END LOOP;
    INSERT INTO game.audit_failures
    SELECT failure.* FROM kept, jsonb_populate_record(NULL::game.audit_failures, fields) AS failure
    WHERE table_name = 'audit failure';
    PERFORM setval(pg_get_serial_sequence('staff_audit', 'id'), max(id)) FROM staff_audit;
    PERFORM setval(pg_get_serial_sequence('reports', 'id'), max(id)) FROM reports;
END $$
