-- The conditions and effects that modules declare. It is copied from their manifests, which are too slow for the tick.
CREATE TABLE engine.step_kinds (
    kind            text,             -- 'if' for a condition, and 'do' for an effect
    name            text,
    module          text NOT NULL,
    is_on           boolean NOT NULL,
    is_built_in     boolean NOT NULL, -- a built-in module declares it, whoever has replaced that since
    function        text NOT NULL,
    arguments       jsonb NOT NULL,   -- the type of each
    optional        text[] NOT NULL,
    entities        text[] NOT NULL,  -- the arguments that the function is given as ids
    checked_by      text,
    least_role      text NOT NULL,
    builder_targets text[] NOT NULL,
    only_in         text,
    takes_rest      boolean NOT NULL,
    PRIMARY KEY (kind, name)
);

DROP FUNCTION IF EXISTS engine.affect_person(jsonb, bigint, game.scene);
DROP FUNCTION IF EXISTS engine.change_component(jsonb, bigint, game.scene);
DROP FUNCTION IF EXISTS engine.may_affect(jsonb, bigint, bigint, game.scene, bigint);
DROP FUNCTION IF EXISTS engine.check_step(jsonb);
DROP FUNCTION IF EXISTS engine.vet_effect(bigint, jsonb);
