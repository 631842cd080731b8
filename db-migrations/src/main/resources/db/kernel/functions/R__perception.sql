-- Who perceives what, and by what name. docs/modules/perception.md describes it. The server asks the same views itself
-- for nouns and messages, and keeps their answers: see Perception.java.

-- Keeps engine.perception_subjects in step with a component, which is its argument. It runs as its owner, since a role
-- that may write the component need have no rights on that table.
CREATE OR REPLACE FUNCTION engine.list_subjects() RETURNS trigger LANGUAGE plpgsql
SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        DELETE FROM engine.perception_subjects WHERE component = TG_ARGV[0];
    ELSIF TG_OP = 'UPDATE' THEN
        DELETE FROM engine.perception_subjects
        WHERE component = TG_ARGV[0]
          AND entity_id = ANY (ARRAY(SELECT entity_id FROM earlier EXCEPT SELECT entity_id FROM changed));
        INSERT INTO engine.perception_subjects
        SELECT entity_id, TG_ARGV[0] FROM changed EXCEPT SELECT entity_id, TG_ARGV[0] FROM earlier
        ON CONFLICT DO NOTHING;
    ELSIF TG_OP = 'INSERT' THEN
        INSERT INTO engine.perception_subjects SELECT entity_id, TG_ARGV[0] FROM changed ON CONFLICT DO NOTHING;
    ELSIF EXISTS (SELECT FROM changed) THEN
        DELETE FROM engine.perception_subjects
        WHERE component = TG_ARGV[0] AND entity_id = ANY (ARRAY(SELECT entity_id FROM changed));
    END IF;
    RETURN NULL;
END $$;

REVOKE EXECUTE ON FUNCTION engine.list_subjects FROM PUBLIC;

-- One row: all that follows from a `renamed` row. Its `id` is what clients get, since the entity's own would tell who
-- is behind a disguise.
CREATE OR REPLACE FUNCTION engine.alias(entity bigint, answer jsonb, seed bigint)
RETURNS TABLE (id bigint, name text, counted_as text, is_plural boolean, pronoun text, nouns text, plurals text,
               adjectives text)
LANGUAGE sql STABLE AS $$
    SELECT 1000000000000000 + ('x' || left(md5(concat_ws(' ', seed, entity || coalesce('/' || (answer ->> 'guise'), ''),
                                                         given.name)), 12))::bit(48)::bigint,
           given.name, coalesce(answer ->> 'plural', game.plural_name(given.name)), engine.seems_plural(given.name),
           CASE WHEN answer ->> 'pronoun' IN ('it', 'he', 'she', 'they') THEN answer ->> 'pronoun'
                WHEN (SELECT own.pronoun <> 'it' FROM name_components AS own WHERE own.entity_id = entity) THEN 'they'
                ELSE 'it' END,
           game.handles(noun_words, plural => false), game.handles(noun_words, plural => true),
           game.handles(ARRAY(SELECT jsonb_array_elements_text(engine.adjectives_of(given.name, to_jsonb(noun_words)))),
                        plural => false)
    FROM left(trim(answer ->> 'name'), 200) AS given (name),
    LATERAL (SELECT ARRAY(SELECT jsonb_array_elements_text(
                 CASE WHEN jsonb_typeof(answer -> 'nouns') = 'array' THEN answer -> 'nouns'
                      ELSE engine.nouns_of(given.name) END)) AS noun_words) AS words
    WHERE given.name <> ''
$$;

-- Runs a view for each pair, with that pair as its whole batch. A pair for which it fails is answered `hidden`.
CREATE OR REPLACE FUNCTION engine.run_perception(rule engine.perception_systems, viewers bigint[], entities bigint[])
RETURNS TABLE (viewer bigint, entity bigint, answer jsonb) LANGUAGE plpgsql STABLE AS $$
DECLARE
    answers jsonb;
BEGIN
    BEGIN
        EXECUTE format($query$
            SELECT jsonb_agg(jsonb_build_array(rowan_row.c1, rowan_row.c2, to_jsonb(result.*)))
            FROM unnest($1, $2) AS rowan_row (c1, c2),
            LATERAL (WITH batch (kind, actor, object, target, amount, text, detail) AS NOT MATERIALIZED (
                         SELECT $3, rowan_row.c1, rowan_row.c2, NULL::bigint, NULL::bigint, NULL::text, NULL::text),
                     tick (number, now_ms, seed, epoch) AS (SELECT tick, now_ms, seed, epoch FROM engine.clock)
                     SELECT * FROM (%s
                     ) AS one_row OFFSET 0) AS result$query$, rule.sql)
        INTO answers USING viewers, entities, 'perceive:' || rule.component;
    EXCEPTION WHEN lock_not_available THEN
        RAISE;
    WHEN OTHERS THEN
        -- A view that cannot even be planned fails for every pair.
        IF cardinality(viewers) = 1 OR SQLSTATE LIKE '42%' THEN
            RETURN QUERY SELECT unnest(viewers), unnest(entities), jsonb '{"kind": "hidden"}';
        ELSE
            RETURN QUERY SELECT one.* FROM unnest(viewers, entities) AS pair (who, what),
                                           engine.run_perception(rule, ARRAY[who], ARRAY[what]) AS one;
        END IF;
        RETURN;
    END;
    RETURN QUERY SELECT (found_row ->> 0)::bigint, (found_row ->> 1)::bigint, found_row -> 2
                 FROM jsonb_array_elements(answers) AS found_row;
END $$;

-- A row for each of these pairs in which the entity is hidden or renamed. engine.named_in knows this function's name.
CREATE OR REPLACE FUNCTION engine.ask_perception(viewers bigint[], entities bigint[])
RETURNS TABLE (viewer bigint, entity bigint, is_hidden boolean, id bigint, name text, pronoun text, words text,
               description text)
LANGUAGE plpgsql STABLE ROWS 1 AS $$
#variable_conflict use_column
BEGIN
    RETURN QUERY
    WITH asked AS (
        SELECT component, array_agg(who) AS whos, array_agg(what) AS whats
        FROM (SELECT DISTINCT * FROM unnest(viewers, entities) AS pair (who, what) WHERE who <> what) AS pairs
        JOIN engine.perception_subjects ON entity_id = what
        GROUP BY component
    ),
    answered AS (
        SELECT viewer, entity, bool_or(answer ->> 'kind' = 'hidden') AS is_hidden,
               (array_agg(answer ORDER BY CASE WHEN jsonb_typeof(answer -> 'priority') = 'number'
                                               THEN (answer -> 'priority')::numeric ELSE 0 END DESC,
                                          answer ->> 'name' COLLATE "C")
                    FILTER (WHERE answer ->> 'kind' = 'renamed'))[1] AS renamed
        FROM asked JOIN engine.perception_systems AS rule USING (component),
             engine.run_perception(rule, whos, whats)
        WHERE rule.module IS NULL
           OR (SELECT is_on FROM engine.modules WHERE (name, is_built_in) = (rule.module, rule.is_built_in))
        GROUP BY viewer, entity
    )
    SELECT viewer, entity, is_hidden OR alias.name IS NULL, alias.id, alias.name, alias.pronoun,
           alias.nouns || alias.adjectives, renamed ->> 'description'
    FROM answered LEFT JOIN engine.alias(entity, renamed, (SELECT seed FROM engine.clock)) AS alias ON true
    WHERE is_hidden OR renamed IS NOT NULL;
END $$;

-- A row for each of these things that is hidden from a viewer, or renamed. A null viewer perceives all as it is.
-- `words` are those that may be typed for it, each with a space on either side.
CREATE OR REPLACE FUNCTION game.appearances(viewer bigint, things bigint[])
RETURNS TABLE (entity bigint, is_hidden boolean, id bigint, name text, pronoun text, words text, description text)
LANGUAGE sql STABLE AS $$
    SELECT entity, is_hidden, id, name, pronoun, words, description
    FROM (SELECT array_agg(entity_id) AS subjects FROM engine.perception_subjects
          WHERE entity_id = ANY (things) AND entity_id <> viewer HAVING count(*) > 0) AS found,
         engine.ask_perception(array_fill(viewer, ARRAY[cardinality(subjects)]), subjects)
$$;

CREATE OR REPLACE FUNCTION game.perceives(viewer bigint, thing bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM engine.perception_subjects WHERE entity_id = thing) THEN
        RETURN true;
    END IF;
    RETURN NOT EXISTS (SELECT FROM game.appearances(viewer, ARRAY[thing]) WHERE is_hidden);
END $$;

-- Those of these things that a viewer perceives, in the same order.
CREATE OR REPLACE FUNCTION game.perceived(viewer bigint, things bigint[]) RETURNS bigint[] LANGUAGE plpgsql STABLE AS $$
DECLARE
    hidden bigint[];
BEGIN
    IF viewer IS NULL OR NOT EXISTS (SELECT FROM engine.perception_subjects WHERE entity_id = ANY (things)) THEN
        RETURN things;
    END IF;
    hidden := ARRAY(SELECT entity FROM game.appearances(viewer, things) WHERE is_hidden);
    RETURN ARRAY(SELECT thing FROM unnest(things) AS thing WHERE thing <> ALL (hidden));
END $$;

-- Those of these viewers who perceive a thing, in the same order.
CREATE OR REPLACE FUNCTION game.perceivers(viewers bigint[], thing bigint) RETURNS bigint[]
LANGUAGE plpgsql STABLE AS $$
DECLARE
    unaware bigint[];
BEGIN
    IF viewers IS NULL OR NOT EXISTS (SELECT FROM engine.perception_subjects WHERE entity_id = thing) THEN
        RETURN viewers;
    END IF;
    unaware := ARRAY(SELECT viewer FROM engine.ask_perception(viewers, array_fill(thing, ARRAY[cardinality(viewers)]))
                     WHERE is_hidden);
    RETURN ARRAY(SELECT viewer FROM unnest(viewers) AS viewer WHERE viewer <> ALL (unaware));
END $$;

-- For text that no message words, such as GMCP. Null for a thing that is hidden or has no name.
CREATE OR REPLACE FUNCTION game.name_for(viewer bigint, thing bigint) RETURNS text LANGUAGE plpgsql STABLE STRICT AS $$
DECLARE
    seen record;
BEGIN
    SELECT * INTO seen FROM game.appearances(viewer, ARRAY[thing]);
    RETURN CASE WHEN NOT FOUND THEN (SELECT name FROM name_components WHERE entity_id = thing)
                WHEN NOT seen.is_hidden THEN seen.name END;
END $$;

-- The words that a viewer may type for a thing, each with a space on either side. Null for one that is hidden.
CREATE OR REPLACE FUNCTION game.words_for(viewer bigint, thing bigint) RETURNS text LANGUAGE plpgsql STABLE STRICT AS $$
DECLARE
    seen record;
BEGIN
    SELECT * INTO seen FROM game.appearances(viewer, ARRAY[thing]);
    RETURN CASE WHEN NOT FOUND THEN concat((SELECT handles FROM noun_components WHERE entity_id = thing),
                                           (SELECT handles FROM adjective_components WHERE entity_id = thing))
                WHEN NOT seen.is_hidden THEN seen.words END;
END $$;

-- A room's enabled portals, without those that are hidden from a viewer or whose door is.
CREATE OR REPLACE FUNCTION game.portals_perceived(viewer bigint, room bigint) RETURNS SETOF portal_components
LANGUAGE sql STABLE AS $$
    SELECT * FROM portal_components AS portal
    WHERE portal.room_id = room AND portal.is_enabled
      AND CASE WHEN (SELECT true FROM engine.perception_subjects AS subject
                     WHERE subject.entity_id = ANY (ARRAY[portal.entity_id, portal.door_id]) LIMIT 1)
               THEN game.perceives(viewer, portal.entity_id) AND game.perceives(viewer, portal.door_id)
               ELSE true END
$$;

-- A room's portals and their doors, for the `perceived_ids` of a view that shows its exits.
CREATE OR REPLACE FUNCTION game.portals_and_doors(room bigint) RETURNS bigint[] LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT array_remove(array_agg(entity_id) || array_agg(door_id), NULL)
            FROM portal_components WHERE room_id = room);
END $$;

CREATE OR REPLACE FUNCTION game.condition_perceives(step jsonb, scene game.scene) RETURNS boolean LANGUAGE sql STABLE
RETURN step ->> 'viewer' IS NOT NULL AND step ->> 'thing' IS NOT NULL
   AND game.perceives((step ->> 'viewer')::bigint, (step ->> 'thing')::bigint);
