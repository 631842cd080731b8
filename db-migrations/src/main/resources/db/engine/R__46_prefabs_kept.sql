-- Blueprints that have been worked out already, and what makes them stale.

CREATE OR REPLACE FUNCTION game.blueprint(names text[]) RETURNS jsonb LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN coalesce((SELECT parts FROM engine.blueprints
                     WHERE prefabs = names AND revision = (SELECT count(*) FROM engine.prefab_changes)),
                    engine.draw_blueprint(names));
END $$;

-- Only play keeps them, so that no operator's open transaction can hold one that a tick needs.
CREATE OR REPLACE FUNCTION game.keep_blueprint(names text[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF current_setting('rowan.in_play', true) = 'on' AND NOT EXISTS (
        SELECT FROM engine.blueprints WHERE prefabs = names AND revision = (SELECT count(*) FROM engine.prefab_changes))
    THEN
        INSERT INTO engine.blueprints SELECT names, count(*), engine.draw_blueprint(names) FROM engine.prefab_changes
        ON CONFLICT (prefabs) DO UPDATE SET revision = excluded.revision, parts = excluded.parts;
    END IF;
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
-- A content file may alter a component's table. One that is altered from psql needs a restart.
CREATE OR REPLACE TRIGGER blueprints_go_stale AFTER INSERT ON engine.runs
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
