-- What a reset keeps, as JSON, since the tables and their types are about to be dropped.
CREATE TEMPORARY TABLE kept (position bigserial, table_name text, fields jsonb) ON COMMIT DROP;

INSERT INTO kept (table_name, fields)
SELECT 'accounts', to_jsonb(accounts.*) || jsonb_build_object(
           'calling', (game.calling_of(character_id)).name,
           'pronoun', (SELECT pronoun FROM name_components WHERE entity_id = character_id))
FROM accounts ORDER BY id;

-- Game time starts again at 0, and a letter keeps its age.
INSERT INTO kept (table_name, fields)
SELECT 'letters', to_jsonb(letters.*) || jsonb_build_object('written_ms', written_ms - now_ms)
FROM letters, engine.clock;

INSERT INTO kept (table_name, fields) SELECT 'audit failure', to_jsonb(failures.*) FROM game.audit_failures AS failures;

DO $$
DECLARE
    name text;
BEGIN
    FOREACH name IN ARRAY ARRAY['bans', 'mutes', 'zone_grants', 'staff_audit', 'reports', 'aliases',
                                'character_settings', 'self_descriptions', 'ignorings', 'channel_choices']
    LOOP
        EXECUTE format('INSERT INTO kept (table_name, fields) SELECT %1$L, to_jsonb(%1$I.*) FROM %1$I', name);
    END LOOP;
END $$;

-- So that the id of a deleted account is not used again.
INSERT INTO kept (table_name, fields)
SELECT 'last account', to_jsonb(pg_sequence_last_value(pg_get_serial_sequence('accounts', 'id')::regclass))
