-- The values of attributes. Nothing is stored but their parts, so an edit to a species or a ring reaches everyone.

-- What an entity wears or wields that has `attribute_gear`.
CREATE OR REPLACE FUNCTION game.attribute_gear_of(bearer bigint) RETURNS SETOF attribute_gear_components
LANGUAGE sql STABLE AS $$
    SELECT gear.*
    FROM position_components AS held,
         LATERAL (SELECT * FROM attribute_gear_components AS own WHERE own.entity_id = held.entity_id OFFSET 0) AS gear
    WHERE held.holder_id = bearer
      AND (game.is_worn(gear.entity_id)
           OR gear.entity_id = (SELECT weapon_id FROM wielder_components WHERE entity_id = bearer))
$$;

-- A row for each attribute, in order. `innate` is without gear and timed effects, and `bought` is the part from points.
-- Something that is no player and has no `attributes` starts at the neutral value, so it gains and loses nothing.
CREATE OR REPLACE FUNCTION game.attributes_of(entity bigint)
RETURNS TABLE (attribute attribute_components, innate integer, value integer, bought integer)
LANGUAGE plpgsql STABLE ROWS 6 AS $$
DECLARE
    own CONSTANT attributes_components := (SELECT given FROM attributes_components AS given WHERE entity_id = entity);
    is_plain CONSTANT boolean := own.entity_id IS NULL
                                 AND NOT EXISTS (SELECT FROM player_components WHERE entity_id = entity);
    lasting CONSTANT jsonb[] := ARRAY(SELECT bonuses FROM origin_components
                                      WHERE (sort, name) IN (('species', own.species), ('background', own.background)));
    passing CONSTANT jsonb[] := ARRAY(
        SELECT bonuses FROM game.attribute_gear_of(entity)
        UNION ALL
        SELECT modifiers FROM game.active_effects JOIN effect_components ON entity_id = effect_id
        WHERE bearer_id = entity);
BEGIN
    RETURN QUERY
    SELECT listed, bounded::integer,
           least(listed.maximum, greatest(listed.minimum, bounded + round(coalesce(
               (SELECT sum((part ->> listed.name)::numeric) FROM unnest(passing) AS part), 0))))::integer,
           coalesce(gains.bought, 0)
    FROM attribute_components AS listed
    LEFT JOIN attribute_gains AS gains ON (gains.entity_id, gains.attribute_id) = (entity, listed.entity_id),
    least(listed.maximum, greatest(listed.minimum,
        coalesce((own.scores ->> listed.name)::numeric, CASE WHEN is_plain THEN listed.neutral END, listed.starts)
        + coalesce(gains.bought + gains.raised, 0)
        + coalesce((SELECT sum((part ->> listed.name)::numeric) FROM unnest(lasting) AS part), 0))) AS bounded
    ORDER BY listed.list_order, listed.entity_id;
END $$;

-- An entity's present value. An attribute that is not defined is an error.
CREATE OR REPLACE FUNCTION game.attribute(entity bigint, name text) RETURNS integer LANGUAGE plpgsql STABLE STRICT AS $$
DECLARE
    present CONSTANT integer := (SELECT own.value FROM game.attributes_of(entity) AS own
                                 WHERE (own.attribute).name = attribute.name);
BEGIN
    IF present IS NULL THEN
        RAISE undefined_object USING MESSAGE = format('there is no attribute %L', name);
    END IF;
    RETURN present;
END $$;

-- Whether the value and one throw of the attribute's die reach the difficulty. `roll` is from game.dice.
CREATE OR REPLACE FUNCTION game.passes_check(entity bigint, attribute text, difficulty integer, roll double precision)
RETURNS boolean LANGUAGE sql STABLE
RETURN game.attribute(entity, attribute) + 1
       + floor(roll * (SELECT own.die FROM attribute_components AS own WHERE own.name = attribute)) >= difficulty;

CREATE OR REPLACE FUNCTION game.unspent_points(entity bigint) RETURNS integer LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN greatest(0, coalesce((SELECT points FROM engine.keys JOIN point_buy_components USING (entity_id)
                                 WHERE key = 'rules/point_buy'
                                   AND EXISTS (SELECT FROM player_components WHERE entity_id = entity)), 0)
                       + coalesce((SELECT given FROM attribute_points WHERE entity_id = entity), 0)
                       - (SELECT coalesce(sum(bought), 0) FROM attribute_gains WHERE entity_id = entity));
END $$;

-- How many more points an attribute can take.
CREATE OR REPLACE FUNCTION game.room_to_buy(attribute attribute_components, innate integer, bought integer)
RETURNS integer LANGUAGE sql IMMUTABLE
RETURN greatest(0, least((attribute).maximum - innate, (attribute).most_bought - bought));

-- "strength +2" or, unsigned, "strength 12", for each of these that players may see.
CREATE OR REPLACE FUNCTION game.attribute_list(numbers jsonb, is_signed boolean) RETURNS text[]
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN ARRAY(SELECT own.name || CASE WHEN is_signed AND numbers -> own.name >= '0' THEN ' +' ELSE ' ' END
                        || (numbers ->> own.name)
                 FROM attribute_components AS own WHERE own.is_shown AND numbers ? own.name
                 ORDER BY own.list_order, own.entity_id);
END $$;

-- The first thing that stops an entity from wearing or wielding something. No row if there is none.
CREATE OR REPLACE FUNCTION game.unmet_requirement(bearer bigint, thing bigint)
RETURNS TABLE (refusal text, name text, needed bigint, value integer) LANGUAGE plpgsql STABLE ROWS 1 AS $$
BEGIN
    RETURN QUERY
    SELECT 'wrong_species', NULL, NULL::bigint, NULL::integer FROM attribute_gear_components AS gear
    WHERE gear.entity_id = thing AND gear.species <> '{}'
      AND ((SELECT species FROM attributes_components WHERE entity_id = bearer) = ANY (gear.species)) IS NOT true
    UNION ALL
    SELECT 'attribute_too_low', (own.attribute).name::text, (gear.needs ->> (own.attribute).name)::bigint, own.value
    FROM attribute_gear_components AS gear, game.attributes_of(bearer) AS own
    WHERE gear.entity_id = thing AND own.value < (gear.needs ->> (own.attribute).name)::bigint
    LIMIT 1;
END $$;

-- What constraints cannot check, for a component's fields in a table or in a prefab.
CREATE OR REPLACE FUNCTION engine.check_attribute_fields(fields jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    own record;
BEGIN
    FOR own IN SELECT * FROM jsonb_each(jsonb_strip_nulls(fields)) LOOP
        IF own.key IN ('scores', 'bonuses', 'needs') THEN
            IF jsonb_typeof(own.value) <> 'object'
               OR EXISTS (SELECT FROM jsonb_each(own.value) WHERE value::text !~ '^-?\d{1,6}$') THEN
                RAISE invalid_parameter_value USING MESSAGE = format(
                    '%s are whole numbers by attribute, such as {"strength": 2}, and not %s', own.key, own.value);
            END IF;
            PERFORM engine.mention(engine.key_for('attribute', name)) FROM jsonb_object_keys(own.value) AS name;
        ELSIF own.key IN ('species', 'background') THEN
            PERFORM engine.mention(engine.key_for(own.key, name)) FROM engine.strings_in(own.value) AS name;
        ELSIF own.key = 'prefab' THEN
            PERFORM engine.mention_prefab(own.value #>> '{}');
        END IF;
    END LOOP;
END $$;

CREATE OR REPLACE FUNCTION engine.check_attribute_row() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_TABLE_NAME = 'prefab_components' THEN
        PERFORM engine.check_attribute_fields(value) FROM jsonb_each(NEW.components)
        WHERE key IN ('attributes', 'attribute_gear') AND value <> 'null';
    ELSE
        PERFORM engine.check_attribute_fields(to_jsonb(NEW));
    END IF;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER attribute_fields_are_sound AFTER INSERT OR UPDATE ON origin_components
FOR EACH ROW EXECUTE FUNCTION engine.check_attribute_row();
CREATE OR REPLACE TRIGGER attribute_fields_are_sound AFTER INSERT OR UPDATE ON attributes_components
FOR EACH ROW EXECUTE FUNCTION engine.check_attribute_row();
CREATE OR REPLACE TRIGGER attribute_fields_are_sound AFTER INSERT OR UPDATE ON attribute_gear_components
FOR EACH ROW EXECUTE FUNCTION engine.check_attribute_row();
CREATE OR REPLACE TRIGGER attribute_fields_are_sound AFTER INSERT OR UPDATE ON prefab_components
FOR EACH ROW WHEN (NEW.components ?| '{attributes, attribute_gear}') EXECUTE FUNCTION engine.check_attribute_row();

-- Checks what an attribute gives, and lists it among the stats that a timed effect may modify.
CREATE OR REPLACE FUNCTION engine.register_attribute() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    stats text[];
BEGIN
    DELETE FROM game.stats WHERE name = OLD.name;
    IF TG_OP = 'DELETE' THEN
        RETURN NULL;
    END IF;
    stats := '{max_health, max_mana}'::text[]
             || ARRAY(SELECT name FROM game.stats EXCEPT SELECT name FROM attribute_components ORDER BY 1);
    IF (SELECT count(*) FROM attribute_components) > 50 THEN
        RAISE program_limit_exceeded USING MESSAGE = 'a game has at most 50 attributes';
    ELSIF jsonb_typeof(NEW.gives) <> 'object' OR NEW.gives - stats <> '{}' THEN
        RAISE invalid_parameter_value USING MESSAGE = format(
            'an attribute cannot give %s; the stats are: %s', NEW.gives, array_to_string(stats, ', '));
    ELSIF EXISTS (
        SELECT FROM jsonb_each(NEW.gives) AS given,
               jsonb_each(CASE jsonb_typeof(given.value) WHEN 'object' THEN given.value
                               ELSE jsonb_build_object('0', given.value) END) AS step
        WHERE step.key !~ '^-?\d{1,7}$' OR step.value NOT BETWEEN '-1000000' AND '1000000')
    THEN
        RAISE invalid_parameter_value USING MESSAGE = format(
            'an attribute gives a number for each point, or a table such as {"16": 1}, and not %s', NEW.gives);
    END IF;
    INSERT INTO game.stats (name) VALUES (NEW.name) ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER attribute_is_a_stat AFTER INSERT OR UPDATE OR DELETE ON attribute_components
FOR EACH ROW EXECUTE FUNCTION engine.register_attribute();

-- One key stands for both "half elf" and "half-elf", and characters store the name.
CREATE OR REPLACE FUNCTION engine.respell_origin() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE attributes_components AS own SET species = NEW.name WHERE NEW.sort = 'species' AND own.species = OLD.name;
    UPDATE attributes_components AS own SET background = NEW.name
    WHERE NEW.sort = 'background' AND own.background = OLD.name;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER characters_follow_the_name AFTER UPDATE OF name ON origin_components
FOR EACH ROW WHEN (OLD.name <> NEW.name) EXECUTE FUNCTION engine.respell_origin();
