-- Health, and the settings that combat, levels, resting and shrines share.

CREATE OR REPLACE FUNCTION world.combat_rules(fields jsonb) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN world.attach(world.entity('rules/combat'), 'combat_rules', fields);
END $$;

-- Always one row.
CREATE OR REPLACE VIEW game.combat_rules AS
SELECT * FROM (TABLE combat_rules_components UNION ALL TABLE engine.default_combat_rules) AS every_set
ORDER BY entity_id DESC LIMIT 1;

-- Fills in what a writer left out, and brings the rest within bounds.
CREATE OR REPLACE FUNCTION engine.bound_health() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.max_health := coalesce(NEW.max_health, greatest(coalesce(NEW.health, 10), 1));
    NEW.max_shield := coalesce(NEW.max_shield, greatest(NEW.shield, 0));
    NEW.health := greatest(least(NEW.health, NEW.max_health), 0);
    NEW.shield := greatest(least(NEW.shield, NEW.max_shield), 0);
    RETURN NEW;
END $$;

CREATE OR REPLACE TRIGGER health_stays_within_bounds BEFORE INSERT OR UPDATE ON health_components FOR EACH ROW
WHEN ((NEW.health BETWEEN 0 AND NEW.max_health AND NEW.shield BETWEEN 0 AND NEW.max_shield) IS NOT true)
EXECUTE FUNCTION engine.bound_health();

-- A creature hits back and leaves a corpse. Anything else with health, such as a door, only breaks.
CREATE OR REPLACE FUNCTION game.is_creature(thing bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    -- Most have a level, and the query below is slower to start.
    IF EXISTS (SELECT FROM level_components WHERE entity_id = thing) THEN
        RETURN true;
    END IF;
    RETURN EXISTS (SELECT FROM type_components WHERE entity_id = thing)
        OR EXISTS (SELECT FROM mind_components WHERE entity_id = thing)
        OR EXISTS (SELECT FROM carrier_components WHERE entity_id = thing)
        OR EXISTS (SELECT FROM player_components WHERE entity_id = thing)
        OR (EXISTS (SELECT FROM weapon_components WHERE entity_id = thing)
            AND NOT EXISTS (SELECT FROM takeable_components WHERE entity_id = thing));
END $$;

SELECT engine.ship_prefab('character', '{"health": {"health": 30}, "level": {}}');
