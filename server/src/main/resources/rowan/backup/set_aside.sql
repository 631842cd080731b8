-- What a reset keeps, as JSON, since the tables and their types are about to be dropped.
CREATE TEMPORARY TABLE kept (position bigserial, table_name text, fields jsonb) ON COMMIT DROP;

INSERT INTO kept (table_name, fields)
SELECT 'accounts', to_jsonb(accounts.*) || jsonb_build_object(
           'prefabs', (SELECT prefabs FROM instance_components WHERE entity_id = character_id),
           'pronoun', (SELECT pronoun FROM name_components WHERE entity_id = character_id))
FROM accounts ORDER BY id;

-- The tables that modules list in `kept_on_reset`. Game time starts again at 0, so each row's times are shifted.
DO $$
DECLARE
    listed record;
BEGIN
    FOR listed IN
        SELECT to_regclass(entry ->> 'table') AS relation, entry -> 'game_times' AS game_times
        FROM engine.installed_modules,
             jsonb_array_elements(manifest -> 'kept_on_reset') WITH ORDINALITY AS entries (entry, number)
        WHERE replaced_by IS NULL AND to_regclass(entry ->> 'table') IS NOT NULL ORDER BY list_order, name, number
    LOOP
        EXECUTE format($sql$
            INSERT INTO kept (table_name, fields)
            SELECT %1$L, stored.fields || (
                SELECT coalesce(jsonb_object_agg(name, (stored.fields ->> name)::bigint - now_ms), '{}')
                FROM jsonb_array_elements_text($1) AS name, engine.clock)
            FROM (SELECT to_jsonb(whole.*) AS fields FROM %1$s AS whole) AS stored $sql$, listed.relation)
        USING listed.game_times;
    END LOOP;
END $$;

-- So that the id of a deleted account is not used again.
INSERT INTO kept (table_name, fields)
SELECT 'last account', to_jsonb(pg_sequence_last_value(pg_get_serial_sequence('accounts', 'id')::regclass))
