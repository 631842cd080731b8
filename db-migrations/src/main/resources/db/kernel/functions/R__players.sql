-- How long a body stays in the world after its link drops.
CREATE OR REPLACE FUNCTION game.link_dead_ms() RETURNS bigint LANGUAGE sql IMMUTABLE RETURN 30000;

CREATE OR REPLACE FUNCTION game.is_staff(role text) RETURNS boolean LANGUAGE sql IMMUTABLE RETURN role <> 'player';

-- Characters that a restart or failover has cut off, and whose players have not come back. They take no harm.
-- The two halves each have an index. Epoch 0 marks a link that was lost in the ordinary way.
CREATE OR REPLACE VIEW game.awaiting_reconnection AS
SELECT entity_id FROM online_components
WHERE leaves_at_ms IS NULL AND epoch > 0 AND epoch < (SELECT epoch FROM engine.clock)
UNION ALL
SELECT entity_id FROM online_components
WHERE leaves_at_ms IS NOT NULL AND epoch > 0 AND epoch < (SELECT epoch FROM engine.clock);

-- A new character is nowhere until its first login puts it in the start room.
-- `calling` is one of engine.sign_up_choices. Anything else means the default.
CREATE OR REPLACE FUNCTION engine.create_account(new_name text, hash text, calling text DEFAULT NULL)
RETURNS accounts LANGUAGE plpgsql AS $$
DECLARE
    body bigint;
    account accounts;
BEGIN
    INSERT INTO entities (label) VALUES (new_name) RETURNING id INTO body;
    INSERT INTO accounts (name, password_hash, character_id) VALUES (new_name, hash, body) RETURNING * INTO account;
    INSERT INTO player_components (entity_id) VALUES (body);
    INSERT INTO position_components (entity_id) VALUES (body);
    INSERT INTO name_components (entity_id, name, pronoun) VALUES (body, new_name, 'they');
    INSERT INTO noun_components (entity_id, words) VALUES (body, ARRAY[game.lower(new_name)]);
    PERFORM game.apply_prefabs(body, 'character'::text || ARRAY(
        SELECT name FROM engine.sign_up_choices() ORDER BY name IS DISTINCT FROM calling, number LIMIT 1));
    RETURN account;
END $$;
