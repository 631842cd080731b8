-- A cache of blueprints, and its invalidation.

-- The tables' columns are compared on each use, since an event trigger on ALTER TABLE would need a superuser.
CREATE OR REPLACE FUNCTION engine.columns_of(parts jsonb) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT coalesce(string_agg(
                       (SELECT string_agg(attname || ':' || atttypid, ' ' ORDER BY attnum) FROM pg_attribute
                        WHERE attrelid = relation AND attnum > 0), '; ' ORDER BY part), '')
            FROM jsonb_object_keys(parts) AS part,
                 to_regclass((SELECT quote_ident(table_name) FROM components WHERE name = part.part))
                     AS relation);
END $$;

-- Those whose prefabs are unchanged. They will do for describing a thing, but may have fields that no longer exist.
CREATE OR REPLACE VIEW engine.current_blueprints AS
SELECT prefabs, parts, columns, nouns, adjectives FROM engine.blueprints
WHERE revision = (SELECT count(*) FROM engine.prefab_changes);

-- Null if there is none, or it is stale.
CREATE OR REPLACE FUNCTION engine.kept_blueprint(names text[]) RETURNS jsonb LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT CASE WHEN columns = engine.columns_of(parts) THEN parts END FROM engine.current_blueprints
            WHERE prefabs = names);
END $$;

CREATE OR REPLACE FUNCTION game.blueprint(names text[]) RETURNS jsonb LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN coalesce(engine.kept_blueprint(names), engine.draw_blueprint(names));
END $$;

-- The same, and caches it. Only play writes the cache, so that no operator's open transaction can block a tick on it.
CREATE OR REPLACE FUNCTION engine.keep_blueprint(names text[]) RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
    drawn jsonb := engine.kept_blueprint(names);
BEGIN
    IF drawn IS NULL AND current_setting('rowan.in_play', true) = 'on' THEN
        INSERT INTO engine.blueprints
        SELECT names, (SELECT count(*) FROM engine.prefab_changes), fresh, engine.columns_of(fresh)
        FROM engine.draw_blueprint(names) AS fresh
        ON CONFLICT (prefabs) DO UPDATE
        SET revision = excluded.revision, parts = excluded.parts, columns = excluded.columns
        RETURNING parts INTO drawn;
    END IF;
    RETURN coalesce(drawn, engine.draw_blueprint(names));
END $$;

-- Outside play, once is enough for a transaction, which may define thousands.
CREATE OR REPLACE FUNCTION engine.revise_prefabs() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO engine.prefab_changes SELECT
    WHERE NOT EXISTS (SELECT FROM engine.prefab_changes WHERE made_by = pg_current_xact_id())
       OR current_setting('rowan.in_play', true) = 'on';
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER blueprints_go_stale AFTER INSERT OR UPDATE OR DELETE ON prefab_components
FOR EACH ROW EXECUTE FUNCTION engine.revise_prefabs();
CREATE OR REPLACE TRIGGER blueprints_go_stale AFTER INSERT OR UPDATE OR DELETE ON engine.shipped_prefabs
FOR EACH ROW EXECUTE FUNCTION engine.revise_prefabs();

-- A new server may be a new release.
CREATE OR REPLACE FUNCTION engine.forget_blueprints() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM engine.blueprints WHERE ctid IN (SELECT ctid FROM engine.blueprints FOR UPDATE SKIP LOCKED);
    DELETE FROM engine.prefab_changes WHERE NOT EXISTS (SELECT FROM engine.blueprints);
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER blueprints_end_with_their_server AFTER UPDATE OF epoch ON engine.clock
FOR EACH ROW EXECUTE FUNCTION engine.forget_blueprints();
