-- Registers what a manifest says of its components for the kernel's checks, which hold while the module is off too.
-- docs/modules/manifest.md describes the keys.

-- All null for a component of which no manifest says anything.
CREATE OR REPLACE FUNCTION engine.rules_of(component text) RETURNS engine.component_rules LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT known FROM engine.component_rules AS known WHERE name = component);
END $$;

CREATE OR REPLACE FUNCTION engine.fault_of_component(component text, entry jsonb) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN coalesce(
        (SELECT format('has no field %L', min(named))
         FROM (SELECT jsonb_object_keys(entry -> 'bounds')
               UNION ALL SELECT jsonb_object_keys(entry -> 'makes')
               UNION ALL SELECT jsonb_array_elements_text(entry -> 'prefab_fields')
               UNION ALL SELECT entry ->> 'copied_with' WHERE entry ? 'copied_with'
               UNION ALL SELECT entry ->> 'destination_field' WHERE entry ? 'destination_field') AS fields (named)
         WHERE named NOT IN (SELECT field FROM engine.typed_fields(component)) HAVING count(*) > 0),
        (SELECT format('has `bounds` for %L, which need a numeric field and a number above 0', min(key))
         FROM jsonb_each(entry -> 'bounds') JOIN engine.typed_fields(component) ON field = key
         WHERE category <> 'N' OR value <= '0' HAVING count(*) > 0),
        (SELECT format('has %L under `makes`, which is none of each, layers and choices', min(value))
         FROM jsonb_each_text(entry -> 'makes') WHERE value NOT IN ('each', 'layers', 'choices') HAVING count(*) > 0),
        CASE WHEN entry ->> 'effects_may' NOT IN ('set', 'switch') THEN 'needs an `effects_may` of set or switch'
             WHEN NOT coalesce(entry -> 'prefab_fields', '[]') <@ coalesce(entry -> 'key_fields', '[]')
                 THEN 'has `prefab_fields` that are not among its `key_fields`' END);
END $$;

-- A replacement inherits the keys that it leaves out.
CREATE OR REPLACE FUNCTION engine.register_component_rules(module engine.modules) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    component text;
    entry jsonb;
    fault text;
BEGIN
    FOR component IN SELECT jsonb_object_keys(module.manifest -> 'components')
                     UNION SELECT jsonb_object_keys(module.registered -> 'components') ORDER BY 1
    LOOP
        SELECT coalesce(jsonb_object_agg(key, value ORDER BY NOT is_built_in), '{}') INTO entry
        FROM engine.installed_modules, jsonb_each(jsonb_strip_nulls(manifest #> ARRAY['components', component]));
        fault := engine.fault_of_component(component, entry);
        IF fault IS NOT NULL THEN
            RAISE invalid_parameter_value USING MESSAGE = format('the component %L %s', component, fault);
        END IF;
        DELETE FROM engine.component_rules WHERE name = component;
        INSERT INTO engine.component_rules
        SELECT * FROM jsonb_populate_record(NULL::engine.component_rules,
                                            entry || jsonb_build_object('name', component))
        WHERE entry <> '{}';
        PERFORM engine.set_bounds(component, coalesce(entry -> 'bounds', '{}'));
    END LOOP;
END $$;
