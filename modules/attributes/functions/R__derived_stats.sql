-- What attributes give. It is stored whenever one of their parts changes, so a round of combat works none of it out.

-- By stat, the sum of what an entity's attributes give.
CREATE OR REPLACE FUNCTION game.given_by_attributes(entity bigint) RETURNS TABLE (stat text, amount numeric)
LANGUAGE sql STABLE AS $$
    SELECT given.key, least(1e6, greatest(-1e6, sum(CASE jsonb_typeof(given.value)
        WHEN 'number' THEN given.value::numeric * (own.value - coalesce((attribute).neutral, (attribute).starts))
        ELSE coalesce((SELECT step.value::numeric FROM jsonb_each(given.value) AS step
                       WHERE step.key::integer <= own.value ORDER BY step.key::integer DESC LIMIT 1), 0) END)))
    FROM game.attributes_of(entity) AS own, jsonb_each((attribute).gives) AS given GROUP BY given.key
$$;

-- The maximum of health or mana that an entity's key or prefabs define.
CREATE OR REPLACE FUNCTION game.defined_maximum(entity bigint, pool text) RETURNS integer LANGUAGE sql STABLE AS $$
    SELECT coalesce(fields ->> ('max_' || pool), fields ->> pool)::numeric::integer
    FROM coalesce(engine.authored(game.key_of(entity), pool),
                  (SELECT game.blueprint(prefabs) -> pool FROM instance_components WHERE entity_id = entity)) AS fields
$$;

-- Makes the part of a maximum that comes from attributes equal to `amounts`. Levels and effects add to a maximum, and
-- that part is still in it. An edit or a change of calling sets it to what is defined, and that part is then gone.
-- A full pool stays full only the first time or with `fills`, or putting a ring on again and again would heal.
CREATE OR REPLACE FUNCTION game.derive_pool(pool text, entities bigint[], amounts numeric[], fills boolean) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format($sql$
        WITH present AS MATERIALIZED (
            SELECT entity_id, amount, body.max_%1$s AS maximum, kept,
                   game.defined_maximum(entity_id, %1$L) AS defined,
                   coalesce((SELECT rank.level FROM level_components AS rank WHERE rank.entity_id = body.entity_id), 1)
                       AS level,
                   body.%1$s = body.max_%1$s AND ($3 OR kept.entity_id IS NULL) AS stays_full
            FROM unnest($1, $2) AS wanted (entity_id, amount) JOIN %1$s_components AS body USING (entity_id)
            LEFT JOIN (SELECT * FROM attribute_pools WHERE pool = %1$L) AS kept USING (entity_id)
            WHERE round(amount) <> 0 OR kept.entity_id IS NOT NULL
        ),
        derived AS MATERIALIZED (
            SELECT present.*, base, least(1e9, greatest(%2$s, base + round(amount)))::integer AS wanted
            FROM present, LATERAL (SELECT maximum - CASE
                WHEN maximum = defined AND (defined <> (kept).defined
                                            OR (maximum <> (kept).left_at AND level = (kept).level)) THEN 0
                ELSE coalesce((kept).added, 0) END) AS own (base)
        ),
        changed AS (
            UPDATE %1$s_components AS body
            SET max_%1$s = wanted, %1$s = CASE WHEN stays_full THEN wanted ELSE body.%1$s END
            FROM derived WHERE body.entity_id = derived.entity_id AND wanted <> maximum
        )
        INSERT INTO attribute_pools AS stored SELECT entity_id, %1$L, wanted - base, wanted, defined, level FROM derived
        ON CONFLICT (entity_id, pool) DO UPDATE
        SET added = excluded.added, left_at = excluded.left_at, defined = excluded.defined, level = excluded.level
        WHERE stored IS DISTINCT FROM excluded
        $sql$, pool, (pool = 'health')::integer)
    USING entities, amounts, fills;
END $$;

-- It has no events, and returns a set so that a system can consist of a call.
CREATE OR REPLACE FUNCTION game.derive_stats(bearers bigint[], fills boolean DEFAULT false) RETURNS SETOF game.event
LANGUAGE plpgsql AS $$
DECLARE
    of_health numeric[];
    of_mana numeric[];
BEGIN
    DELETE FROM attribute_queue WHERE entity_id = ANY (bearers);
    bearers := ARRAY(SELECT id FROM entities WHERE id = ANY (bearers) ORDER BY id);
    IF bearers = '{}' THEN
        RETURN;
    END IF;
    DELETE FROM game.standing_modifiers WHERE bearer_id = ANY (bearers) AND module = 'attributes';
    DELETE FROM attribute_wearers WHERE entity_id = ANY (bearers);
    INSERT INTO attribute_wearers
    SELECT bearer, gear.entity_id FROM unnest(bearers) AS bearer, game.attribute_gear_of(bearer) AS gear;
    WITH given AS MATERIALIZED (
        SELECT bearer, stat, amount FROM unnest(bearers) AS bearer LEFT JOIN game.given_by_attributes(bearer) ON true),
    stored AS (
        INSERT INTO game.standing_modifiers (bearer_id, stat, module, amount)
        SELECT bearer, stat, 'attributes', amount FROM given
        WHERE amount <> 0 AND stat NOT IN ('max_health', 'max_mana'))
    SELECT array_agg(health ORDER BY bearer), array_agg(mana ORDER BY bearer) INTO of_health, of_mana
    FROM (SELECT bearer, coalesce(sum(amount) FILTER (WHERE stat = 'max_health'), 0) AS health,
                 coalesce(sum(amount) FILTER (WHERE stat = 'max_mana'), 0) AS mana FROM given GROUP BY bearer) AS pools;
    PERFORM game.derive_pool('health', bearers, of_health, fills), game.derive_pool('mana', bearers, of_mana, fills);
END $$;

-- The timer's work. Everyone is queued first, if that was asked for.
CREATE OR REPLACE FUNCTION game.derive_queued(entities bigint[]) RETURNS SETOF game.event LANGUAGE plpgsql AS $$
BEGIN
    IF 0 = ANY (entities) THEN
        INSERT INTO attribute_queue
        SELECT entity_id FROM attributes_components UNION SELECT entity_id FROM attribute_gains
        UNION SELECT entity_id FROM attribute_pools UNION SELECT entity_id FROM online_components
        UNION SELECT bearer_id FROM game.modified
        UNION SELECT holder_id FROM attribute_gear_components JOIN position_components USING (entity_id)
              WHERE holder_id IS NOT NULL
        ON CONFLICT DO NOTHING;
    END IF;
    PERFORM game.derive_stats(entities);
END $$;

-- Takes back all that attributes give. It is given again once the module is on.
CREATE OR REPLACE FUNCTION game.stop_deriving() RETURNS void LANGUAGE sql AS $$
    SELECT game.derive_pool(pool, array_agg(entity_id), array_agg(0::numeric), false)
    FROM attribute_pools GROUP BY pool;
    DELETE FROM game.standing_modifiers WHERE module = 'attributes';
    INSERT INTO attribute_queue VALUES (0) ON CONFLICT DO NOTHING;
$$;

-- For changes that have no event. It runs as its owner, so that writing these tables needs no rights to the queue.
CREATE OR REPLACE FUNCTION engine.queue_attribute_bearer() RETURNS trigger LANGUAGE plpgsql
SECURITY DEFINER SET search_path = public, pg_temp AS $$
DECLARE
    bearer CONSTANT bigint := coalesce(to_jsonb(OLD), to_jsonb(NEW)) ->> TG_ARGV[0];
BEGIN
    INSERT INTO attribute_queue SELECT bearer WHERE EXISTS (SELECT FROM attribute_components WHERE gives <> '{}')
    ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;

REVOKE EXECUTE ON FUNCTION engine.queue_attribute_bearer FROM PUBLIC;

CREATE OR REPLACE TRIGGER attributes_follow_maximum AFTER UPDATE OF max_health ON health_components
FOR EACH ROW EXECUTE FUNCTION engine.queue_attribute_bearer('entity_id');
CREATE OR REPLACE TRIGGER attributes_follow_maximum AFTER UPDATE OF max_mana ON mana_components
FOR EACH ROW EXECUTE FUNCTION engine.queue_attribute_bearer('entity_id');
CREATE OR REPLACE TRIGGER attributes_follow_effects AFTER INSERT OR DELETE ON game.active_effects
FOR EACH ROW EXECUTE FUNCTION engine.queue_attribute_bearer('bearer_id');
CREATE OR REPLACE TRIGGER attributes_follow_gains AFTER INSERT OR UPDATE OR DELETE ON attribute_gains
FOR EACH ROW EXECUTE FUNCTION engine.queue_attribute_bearer('entity_id');
