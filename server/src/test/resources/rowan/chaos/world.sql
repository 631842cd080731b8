-- The world of the chaos run. Each pair of bots has a hall, and every name of theirs begins with the hall's.
SELECT world.start(world.room('chaos/porch', 'porch'));
SELECT world.combat_rules('{"round_ms": 200, "hit_chance": 1, "damage_spread": 0, "fist_damage": 5,
    "damage_per_level": 0, "level_step": 1000000, "waking_health": 1, "players_fight": true,
    "corpse_ms": 0, "player_corpse_ms": 0}');
SELECT world.prefab('bun', '{"name": {"name": "a bun"}, "takeable": {}, "eatable": {}, "valuable": {"value": 6}}');
SELECT world.prefab('rat', '{"name": {"name": "a rat"}, "takeable": {}, "purse": {}, "health": {"health": 10},
                             "level": {"worth": 1}}');

CREATE TABLE halls AS SELECT unnest('{@halls@}'::text[]) AS hall;
SELECT world.attach(world.room(hall || '/hall', hall), 'shrine') FROM halls;
SELECT world.shop(world.thing(hall || '/pedlar', 'a pedlar', place => hall || '/hall')) FROM halls;
SELECT world.ware(hall || '/pedlar', 'bun', 4), world.ware(hall || '/pedlar', 'rat', 2) FROM halls;
SELECT world.attach(world.thing(hall || '/' || gem, 'a ' || gem, place => hall || '/hall'), 'takeable')
FROM halls, unnest('{ruby,pearl}'::text[]) AS gem;

-- Play is cyclic, so two lost commits could cancel out in the holdings. They cannot in the counts of changes.
CREATE TABLE changes (
    id      bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    fact    text NOT NULL,
    xact    xid8 NOT NULL DEFAULT pg_current_xact_id(),
    -- Play soon needs a new page, which a full disk refuses.
    padding text NOT NULL DEFAULT repeat(' ', 100)
);

CREATE FUNCTION called(entity bigint) RETURNS text LANGUAGE sql STABLE
RETURN coalesce((SELECT lower(name) FROM accounts WHERE character_id = entity),
                (SELECT title FROM room_components WHERE entity_id = entity));

CREATE FUNCTION count_change() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    fact CONSTANT text := CASE TG_TABLE_NAME
        WHEN 'position_components' THEN game.key_of(NEW.entity_id) || ' moves'
        WHEN 'purse_components' THEN called(NEW.entity_id) || ' payments'
        ELSE coalesce(called(game.place_of(NEW.entity_id)), 'nowhere') || ' corpses' END;
BEGIN
    INSERT INTO changes (fact) SELECT fact WHERE fact IS NOT NULL;
    RETURN NULL;
END $$;
CREATE TRIGGER count_change AFTER UPDATE ON position_components
FOR EACH ROW WHEN (OLD.holder_id IS DISTINCT FROM NEW.holder_id) EXECUTE FUNCTION count_change();
CREATE TRIGGER count_change AFTER UPDATE ON purse_components
FOR EACH ROW WHEN (OLD.coins <> NEW.coins) EXECUTE FUNCTION count_change();
CREATE CONSTRAINT TRIGGER count_change AFTER INSERT ON corpse_components INITIALLY DEFERRED
FOR EACH ROW EXECUTE FUNCTION count_change();

-- Commits take much of the time, so that a kill is likely to fall inside one.
CREATE FUNCTION linger() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_sleep(@commit_ms@ / 1000.0);
    RETURN NULL;
END $$;
CREATE CONSTRAINT TRIGGER linger AFTER UPDATE ON engine.clock INITIALLY DEFERRED
FOR EACH ROW EXECUTE FUNCTION linger();

-- A statement that writes a milestone waits for as long as the gate file holds a pattern that matches it.
CREATE FUNCTION pass_gate() RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    WHILE current_query() ILIKE pg_read_file('@gate@', 0, 100, true) LOOP
        PERFORM pg_sleep(0.05);
    END LOOP;
    RETURN true;
END $$;
CREATE DOMAIN gated_text AS text CHECK (public.pass_gate());
CREATE TABLE milestones (name gated_text);
INSERT INTO milestones VALUES ('first start');
