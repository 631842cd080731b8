-- A faction's key is faction/NAME, and a rank's faction/NAME/RANK.

CREATE OR REPLACE FUNCTION engine.faction_key(name text) RETURNS text LANGUAGE sql IMMUTABLE
RETURN CASE WHEN name LIKE '%/%' THEN name ELSE engine.key_for('faction', name) END;

CREATE OR REPLACE FUNCTION engine.check_enemies() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.mention(enemy) FROM unnest(NEW.enemies) AS enemy;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER enemies_exist AFTER INSERT OR UPDATE OF enemies ON faction_components
FOR EACH ROW EXECUTE FUNCTION engine.check_enemies();

CREATE OR REPLACE FUNCTION world.faction(
    name text, title text, start integer DEFAULT NULL, enemies text[] DEFAULT NULL, lowest integer DEFAULT NULL,
    highest integer DEFAULT NULL, secret boolean DEFAULT NULL
) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    PERFORM world.attach(world.entity(engine.faction_key(name)), 'faction', jsonb_strip_nulls(jsonb_build_object(
        'title', title, 'start', start, 'lowest', lowest, 'highest', highest, 'is_secret', secret,
        'enemies', CASE WHEN enemies IS NOT NULL THEN ARRAY(SELECT engine.faction_key(unnest(enemies))) END)));
    RETURN name;
END $$;

-- Returns the rank's key.
CREATE OR REPLACE FUNCTION world.faction_rank(
    faction text, name text, at_least integer, stance text DEFAULT NULL, prices numeric DEFAULT NULL,
    trades boolean DEFAULT NULL
) RETURNS text LANGUAGE sql
RETURN world.attach(world.entity(engine.key_for(engine.faction_key(faction), game.lower(name))), 'faction_rank',
                    jsonb_strip_nulls(jsonb_build_object(
                        'faction_id', engine.faction_key(faction), 'name', name, 'at_least', at_least,
                        'stance', stance, 'prices', prices, 'trades', trades)));

CREATE OR REPLACE FUNCTION world.allegiance(
    key text, faction text, worth integer DEFAULT NULL, attacks boolean DEFAULT NULL
) RETURNS text LANGUAGE sql
RETURN world.attach(key, 'allegiance', jsonb_strip_nulls(jsonb_build_object(
    'faction_id', engine.faction_key(faction), 'worth', worth, 'attacks', attacks)));

CREATE OR REPLACE FUNCTION world.if_reputation(faction text, at_least integer) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('if', 'reputation', 'faction', engine.faction_key(faction), 'at_least', at_least);

CREATE OR REPLACE FUNCTION world.if_rank(faction text, rank text) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('if', 'faction_rank', 'rank', engine.key_for(engine.faction_key(faction), game.lower(rank)));

CREATE OR REPLACE FUNCTION world.then_reputation(faction text, amount integer, whom text DEFAULT '@actor')
RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'reputation', 'faction', engine.faction_key(faction), 'amount', amount, 'whom', whom);

CREATE OR REPLACE FUNCTION world.guilds(fee integer DEFAULT NULL, most_members integer DEFAULT NULL) RETURNS text
LANGUAGE sql
RETURN world.attach(world.entity('rules/guilds'), 'guild_rules',
                    jsonb_strip_nulls(jsonb_build_object('fee', fee, 'most_members', most_members)));

-- Every faction that a character knows of, up to 100.
CREATE OR REPLACE FUNCTION game.factions_known(person bigint) RETURNS SETOF faction_components
LANGUAGE plpgsql STABLE ROWS 5 AS $$
BEGIN
    RETURN QUERY SELECT * FROM faction_components
                 WHERE NOT is_secret
                    OR EXISTS (SELECT FROM reputations WHERE character_id = person AND faction_id = entity_id)
                 ORDER BY entity_id LIMIT 100;
END $$;
