-- The conditions and effects that this module declares. One on an attribute that has been removed does nothing.

CREATE OR REPLACE FUNCTION game.condition_attribute(step jsonb, scene game.scene) RETURNS boolean LANGUAGE sql STABLE
RETURN (SELECT game.attribute((step ->> 'whom')::bigint, name) >= (step ->> 'at_least')::integer
        FROM attribute_components WHERE name = step ->> 'attribute');

-- All checks of one attribute in a tick share a throw, so a trigger on success and one on failure never both fire.
CREATE OR REPLACE FUNCTION game.condition_check(step jsonb, scene game.scene) RETURNS boolean LANGUAGE sql STABLE
RETURN (SELECT game.passes_check((step ->> 'whom')::bigint, name, (step ->> 'difficulty')::integer,
                                 game.dice(0, 0, (step ->> 'whom')::bigint, name || ' ' || (step ->> 'shared_roll')))
        FROM attribute_components WHERE name = step ->> 'attribute');

CREATE OR REPLACE FUNCTION game.condition_origin(step jsonb, scene game.scene) RETURNS boolean LANGUAGE sql STABLE
RETURN (SELECT coalesce(step ->> 'species', species) IS NOT DISTINCT FROM species
               AND coalesce(step ->> 'background', background) IS NOT DISTINCT FROM background
        FROM attributes_components WHERE entity_id = (step ->> 'whom')::bigint);

-- What would go beyond the attribute's range is not kept.
CREATE OR REPLACE FUNCTION game.effect_raise_attribute(step jsonb, scene game.scene) RETURNS SETOF game.event
LANGUAGE plpgsql AS $$
DECLARE
    whom CONSTANT bigint := step ->> 'whom';
    own record;
BEGIN
    SELECT (attribute).*, least((attribute).maximum - innate,
                                greatest((attribute).minimum - innate, (step ->> 'amount')::integer)) AS change
    INTO own FROM game.attributes_of(whom) WHERE (attribute).name = step ->> 'attribute';
    IF own.change <> 0 THEN
        INSERT INTO attribute_gains AS gains (entity_id, attribute_id, raised) VALUES (whom, own.entity_id, own.change)
        ON CONFLICT (entity_id, attribute_id) DO UPDATE SET raised = gains.raised + excluded.raised;
        RETURN NEXT game.event('attribute_changed', whom, text => own.name, amount => game.attribute(whom, own.name),
                               variant => CASE WHEN NOT own.is_shown THEN 'hidden' END);
    END IF;
END $$;

CREATE OR REPLACE FUNCTION game.effect_give_points(step jsonb, scene game.scene) RETURNS SETOF game.event
LANGUAGE sql AS $$
    INSERT INTO attribute_points AS own VALUES ((step ->> 'whom')::bigint, (step ->> 'amount')::integer)
    ON CONFLICT (entity_id) DO UPDATE SET given = least(own.given + excluded.given, 1000000000)
    RETURNING (game.event('points_given', entity_id, amount => (step ->> 'amount')::bigint)).*
$$;

CREATE OR REPLACE FUNCTION engine.check_attribute_step(step jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM engine.mention(engine.key_for(sort, step ->> sort))
    FROM unnest('{attribute, species, background}'::text[]) AS sort WHERE step ->> sort IS NOT NULL;
END $$;
