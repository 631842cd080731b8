-- The bounds of numeric fields that have no narrower constraint. Within them, no rule's arithmetic overflows. A
-- definition beyond a bound is refused. A value that play computes, as by adding, is clamped to the bound.
-- Manifests declare them. A position needs none, as game.cell limits it. Nor do prices, damage and worth: the rules
-- widen them first.

-- Refuses a JSON number that is further than `most` from 0. Other checks see to values of other types.
CREATE OR REPLACE FUNCTION engine.check_bound(what text, value jsonb, most numeric) RETURNS void
LANGUAGE plpgsql STRICT AS $$
DECLARE
    is_number CONSTANT boolean := value #>> '{}' ~* '^\s*[-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d{1,3})?|nan|inf(inity)?)\s*$';
    number CONSTANT numeric := CASE WHEN is_number THEN value #>> '{}' END;
BEGIN
    IF abs(number) > most THEN
        RAISE numeric_value_out_of_range USING MESSAGE = format('%s must be at %s %s, not %s',
            what, CASE WHEN number < 0 THEN 'least' ELSE 'most' END,
            to_char(CASE WHEN number < 0 THEN -most ELSE most END, 'FM9,999,999,999,999,999'), left(number::text, 30));
    END IF;
END $$;

CREATE OR REPLACE FUNCTION engine.check_step_bounds(step jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.check_bounds(step ->> 'component', engine.fields_of_step(step));
    PERFORM engine.check_bound(
        format('the %s of %s', key, CASE WHEN step ? 'if' THEN 'a condition' ELSE 'an effect' END),
        step -> key, CASE value WHEN 'number' THEN 1e15 ELSE 1e9 END)
    FROM jsonb_each_text((engine.declaration_of(step)).arguments) WHERE value IN ('number', 'integer', 'amount');
END $$;

-- Checks a component's fields, with the numbers inside a prefab, a step or a list of effects.
CREATE OR REPLACE FUNCTION engine.check_bounds(of_component text, fields jsonb) RETURNS void
LANGUAGE plpgsql STRICT AS $$
BEGIN
    PERFORM engine.check_bound(name, fields -> field, most),
            engine.check_bound('"plus" on ' || name, fields -> field -> 'plus', most),
            engine.check_bound('"times" on ' || name, fields -> field -> 'times', 1e6)
    FROM engine.field_bounds, concat(component, '.', field) AS name WHERE component = of_component AND fields ? field;
    IF of_component = 'prefab' AND jsonb_typeof(fields -> 'components') = 'object' THEN
        PERFORM engine.check_bounds(key, value) FROM jsonb_each(fields -> 'components');
    ELSIF fields ->> 'field' IS NOT NULL AND (engine.rules_of(of_component)).is_step THEN
        PERFORM engine.check_bounds(fields ->> 'component', jsonb_build_object(fields ->> 'field', fields -> 'value'));
    ELSIF fields ? 'effects' THEN
        PERFORM engine.check_step_bounds(step) FROM jsonb_path_query(fields, 'lax $.effects[*]') AS step
        WHERE engine.has_steps(of_component);
    END IF;
END $$;

-- Only what has changed is checked, so a definition from before these bounds can still be repeated or amended.
CREATE OR REPLACE FUNCTION engine.check_defined_bounds() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.check_bounds(NEW.component, CASE
        WHEN (engine.rules_of(NEW.component)).is_step
            THEN coalesce(engine.authored(NEW.key, NEW.component), '{}') || NEW.fields
        ELSE (SELECT jsonb_object_agg(key, value) FROM jsonb_each(NEW.fields)
              WHERE value IS DISTINCT FROM OLD.fields -> key) END);
    RETURN NEW;
END $$;

-- The condition skips the call for definitions with no large number, and for old rows that undo puts back.
CREATE OR REPLACE TRIGGER numbers_are_bounded BEFORE INSERT OR UPDATE OF fields ON engine.definitions FOR EACH ROW
WHEN (NEW.said_at = now()
      AND (NEW.fields::text ~* '\d{7}|\de[-+]?\d|"[-+]?(nan|inf)'
           OR (NEW.fields ?| '{component, field, value}' AND (engine.rules_of(NEW.component)).is_step)))
EXECUTE FUNCTION engine.check_defined_bounds();

-- A value from a definition was checked there, or is older than the bounds and must not stop a reset or a copy.
CREATE OR REPLACE FUNCTION engine.bound_row() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    fields CONSTANT jsonb := to_jsonb(NEW);
    authored jsonb;
BEGIN
    IF current_setting('rowan.in_play', true) IS DISTINCT FROM 'on' THEN
        authored := engine.with_maxima((SELECT components FROM components WHERE name = bound_row.TG_ARGV[0]),
                                       engine.authored(game.key_of(NEW.entity_id), TG_ARGV[0]));
        PERFORM engine.check_bounds(TG_ARGV[0], jsonb_object_agg(key, value))
        FROM jsonb_each(fields)
        WHERE value IS DISTINCT FROM authored -> key AND value IS DISTINCT FROM to_jsonb(OLD) -> key
           OR ((engine.rules_of(TG_ARGV[0])).is_step AND NOT fields @> coalesce(authored, 'null'));
    END IF;
    RETURN jsonb_populate_record(NEW, coalesce((
        SELECT jsonb_object_agg(field, least(greatest((fields ->> field)::numeric, -most), most))
        FROM engine.field_bounds WHERE component = TG_ARGV[0] AND abs((fields ->> field)::numeric) > most), '{}'));
END $$;

-- PostgreSQL raises an error when a product of two floating-point numbers is too small to hold.
CREATE OR REPLACE FUNCTION engine.round_tiny_numbers() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RETURN jsonb_populate_record(NEW, (SELECT jsonb_object_agg(field, 0) FROM unnest(TG_ARGV) AS field
                                       WHERE abs((to_jsonb(NEW) ->> field)::numeric) < 1e-30));
END $$;

-- Each trigger has a condition, so a row that is in bounds costs no call.
DO $$
DECLARE
    checked record;
BEGIN
    FOR checked IN
        SELECT table_name, string_agg(quote_literal(attname), ', ') AS fields,
               string_agg(format('(NEW.%1$I <> 0 AND abs(NEW.%1$I) < 1e-30)', attname), ' OR ') AS is_tiny
        FROM components JOIN pg_attribute ON attrelid = quote_ident(table_name)::regclass
        WHERE is_built_in AND atttypid = 'float8'::regtype AND name <> 'position' GROUP BY table_name
    LOOP
        EXECUTE format('CREATE OR REPLACE TRIGGER tiny_numbers_are_zero BEFORE INSERT OR UPDATE ON %I FOR EACH ROW '
                       'WHEN (%s) EXECUTE FUNCTION engine.round_tiny_numbers(%s)',
                       checked.table_name, checked.is_tiny, checked.fields);
    END LOOP;
END $$;

-- Replaces a component's bounds, brings its rows within them, and makes the trigger that keeps them there.
CREATE OR REPLACE FUNCTION engine.set_bounds(of_component text, bounds jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    of_table CONSTANT text := (SELECT table_name FROM components WHERE name = of_component);
    definition text := format('DROP TRIGGER IF EXISTS numbers_are_bounded ON %I', of_component || '_components');
    is_beyond text;
    lowering text;
    lowered bigint;
BEGIN
    IF bounds = (SELECT coalesce(jsonb_object_agg(field, most), '{}') FROM engine.field_bounds
                 WHERE component = of_component) THEN
        RETURN;
    END IF;
    DELETE FROM engine.field_bounds WHERE component = of_component;
    INSERT INTO engine.field_bounds SELECT of_component, key, trim_scale(value::numeric) FROM jsonb_each(bounds);
    SELECT string_agg(format('NEW.%1$I NOT BETWEEN -%2$s AND %2$s', field, most), ' OR ' ORDER BY field),
           string_agg(format('%1$I = CASE WHEN %1$I > %2$s THEN %2$s WHEN %1$I < -%2$s THEN -%2$s ELSE %1$I END',
                             field, most), ', ')
    INTO is_beyond, lowering FROM engine.field_bounds WHERE component = of_component;
    IF is_beyond IS NOT NULL THEN
        definition := format('CREATE OR REPLACE TRIGGER numbers_are_bounded BEFORE INSERT OR UPDATE ON %I FOR EACH ROW '
                             'WHEN (%s) EXECUTE FUNCTION engine.bound_row(%L)', of_table, is_beyond, of_component);
        EXECUTE format('UPDATE %I AS new SET %s WHERE %s', of_table, lowering, is_beyond);
        GET DIAGNOSTICS lowered = ROW_COUNT;
        IF lowered > 0 THEN
            RAISE WARNING 'numbers in % rows of % were out of bounds, and have been set to the bound',
                lowered, of_table;
        END IF;
    END IF;
    EXECUTE definition;
    -- A restore makes the schema from these texts, and reads no manifest.
    INSERT INTO migrations.texts (layer, name, shapes_schema, text)
    VALUES (coalesce(nullif(current_setting('rowan.layer', true), ''), 'operator'), 'the bounds of ' || of_component,
            true, definition);
END $$;

CREATE OR REPLACE TRIGGER fields_are_bounded BEFORE INSERT OR UPDATE OF components ON prefab_components
FOR EACH ROW WHEN (NEW.components::text ~ '\d{7}') EXECUTE FUNCTION engine.bound_row('prefab');

-- Modifiers multiply, so a prefab's merged values are checked too. This runs at commit, when all its layers exist.
CREATE OR REPLACE FUNCTION engine.check_layered_bounds() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.check_bounds(key, value) FROM jsonb_each(game.flatten(ARRAY[NEW.name]));
    RETURN NULL;
EXCEPTION WHEN numeric_value_out_of_range THEN
    RAISE numeric_value_out_of_range USING MESSAGE = format('in the prefab %L, %s', NEW.name, SQLERRM);
END $$;

DROP TRIGGER IF EXISTS layers_are_bounded ON prefab_components;
CREATE CONSTRAINT TRIGGER layers_are_bounded AFTER INSERT OR UPDATE OF includes, components ON prefab_components
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN (NEW.includes <> '{}') EXECUTE FUNCTION engine.check_layered_bounds();
