-- The registry keeps two views in step with the component tables that it lists.

CREATE OR REPLACE FUNCTION engine.check_component_table() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.table_name := coalesce(NEW.table_name, NEW.name || '_components');
    IF NOT EXISTS (
        SELECT FROM pg_constraint AS primary_key
        JOIN pg_constraint AS owner USING (conrelid, conkey)
        JOIN pg_attribute ON attrelid = conrelid AND ARRAY[attnum] = conkey
        WHERE conrelid = to_regclass(quote_ident(NEW.table_name)) AND attname = 'entity_id'
          AND primary_key.contype = 'p'
          AND owner.confdeltype = 'c'
          -- Most built-in tables refer to entities through a group: see V42.
          AND (owner.confrelid = 'entities'::regclass OR owner.confrelid::regclass::text LIKE 'engine.%\_entities')
    ) THEN
        RAISE 'component "%" needs a table % that is keyed by entity', NEW.name, NEW.table_name
            USING HINT = 'Its key must be: entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE';
    END IF;
    RETURN NEW;
END $$;

CREATE OR REPLACE TRIGGER component_has_a_table BEFORE INSERT OR UPDATE ON components
FOR EACH ROW EXECUTE FUNCTION engine.check_component_table();

-- The fields that content can set: every column but the key and those that are computed.
CREATE OR REPLACE FUNCTION engine.fields_of(table_name text) RETURNS text[] LANGUAGE plpgsql STABLE AS $$
DECLARE
    relation CONSTANT oid := quote_ident(table_name)::regclass;
BEGIN
    RETURN ARRAY(SELECT attname::text FROM pg_attribute
                 WHERE attrelid = relation AND attnum > 0
                   AND NOT attisdropped AND attgenerated = '' AND attname <> 'entity_id'
                 ORDER BY attnum);
END $$;

CREATE OR REPLACE FUNCTION engine.rebuild_component_views() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE 'CREATE OR REPLACE VIEW entity_components AS ' || (
        SELECT string_agg(format('SELECT entity_id, %s AS component_id FROM %I', id, table_name),
                          ' UNION ALL ' ORDER BY id)
        FROM components);
    EXECUTE 'CREATE OR REPLACE VIEW engine.component_rows AS ' || (
        SELECT string_agg(format('SELECT entity_id, %L::text AS component, to_jsonb(stored.*) - %L::text[] AS fields '
                                 'FROM %I AS stored', name, hidden.columns, table_name), ' UNION ALL ' ORDER BY id)
        FROM components,
             LATERAL (SELECT array_agg(attname) AS columns FROM pg_attribute
                      WHERE attrelid = quote_ident(table_name)::regclass
                        AND (attgenerated <> '' OR attname = 'entity_id')) AS hidden);
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER views_follow_the_registry AFTER INSERT OR UPDATE OR DELETE ON components
FOR EACH STATEMENT EXECUTE FUNCTION engine.rebuild_component_views();

-- Fires that trigger for the components that were registered before it existed.
DELETE FROM components WHERE false;

CREATE OR REPLACE VIEW entity_overview AS
SELECT entities.id, keys.key, entities.label,
       (SELECT coalesce(jsonb_object_agg(component, fields), '{}')
        FROM engine.component_rows WHERE component_rows.entity_id = entities.id) AS components
FROM entities
LEFT JOIN engine.keys ON keys.entity_id = entities.id;
