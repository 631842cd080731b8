-- The effects `hurt` and `heal`.

CREATE OR REPLACE FUNCTION game.effect_hurt(step jsonb, scene game.scene) RETURNS SETOF game.event
LANGUAGE plpgsql AS $$
DECLARE
    person CONSTANT bigint := step ->> 'thing';
BEGIN
    RETURN NEXT game.event('damage', NULL, person, person, amount => (step ->> 'amount')::bigint);
END $$;

CREATE OR REPLACE FUNCTION game.effect_heal(step jsonb, scene game.scene) RETURNS SETOF game.event
LANGUAGE plpgsql AS $$
DECLARE
    person CONSTANT bigint := step ->> 'thing';
BEGIN
    RETURN NEXT game.event('healing', NULL, person, person, amount => (step ->> 'amount')::bigint);
END $$;

CREATE OR REPLACE FUNCTION world.then_hurt(amount integer, whom text DEFAULT '@actor')
RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'hurt', 'amount', amount, 'thing', whom);

CREATE OR REPLACE FUNCTION world.then_heal(amount integer, whom text DEFAULT '@actor')
RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'heal', 'amount', amount, 'thing', whom);
