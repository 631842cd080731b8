-- Who knows which skills.

CREATE OR REPLACE FUNCTION game.skill_level(entity bigint) RETURNS integer LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN coalesce((SELECT level FROM level_components WHERE entity_id = entity), 1);
END $$;

CREATE OR REPLACE FUNCTION game.missing_health(entity bigint) RETURNS integer LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN coalesce((SELECT max_health - health FROM health_components WHERE entity_id = entity), 0);
END $$;

-- The last calling among an entity's prefabs. All its fields are null if there is none.
CREATE OR REPLACE FUNCTION game.calling_of(entity bigint) RETURNS calling_components LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT calling FROM instance_components AS instance
            JOIN calling_components AS calling ON name = ANY (prefabs)
            WHERE instance.entity_id = entity ORDER BY array_position(prefabs, name) DESC LIMIT 1);
END $$;

-- Every skill that an entity knows or will learn, with the level that it takes. Nothing is stored for each character,
-- so a change to a calling reaches all who follow it.
CREATE OR REPLACE FUNCTION game.repertoire(entity bigint) RETURNS TABLE (name text, level integer)
LANGUAGE plpgsql STABLE ROWS 5 AS $$
BEGIN
    RETURN QUERY
    SELECT skill, min(learnt_at)
    FROM (SELECT key, value::integer FROM jsonb_each_text((game.calling_of(entity)).learns)
          UNION ALL
          SELECT unnest(skills), 0 FROM skilled_components WHERE entity_id = entity) AS taught (skill, learnt_at)
    GROUP BY skill;
END $$;

CREATE OR REPLACE FUNCTION game.is_in_range(actor bigint, thing bigint, reach integer) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN coalesce(game.can_reach(actor, thing)
                    OR (game.place_of(thing) = game.place_of(actor) AND game.distance(actor, thing) <= reach), false);
END $$;

-- "4 s" or "3 min", rounded up.
CREATE OR REPLACE FUNCTION game.time_span(ms bigint) RETURNS text LANGUAGE sql IMMUTABLE STRICT
RETURN CASE WHEN ms < 120000 THEN ceil(ms / 1000.0)::text || ' s' ELSE ceil(ms / 60000.0)::text || ' min' END;
