CREATE OR REPLACE FUNCTION game.effect_award(step jsonb, scene game.scene) RETURNS SETOF game.event
LANGUAGE plpgsql AS $$
BEGIN
    RETURN NEXT game.event('experience', (step ->> 'thing')::bigint, amount => (step ->> 'amount')::bigint);
END $$;

CREATE OR REPLACE FUNCTION world.then_award(experience integer, whom text DEFAULT '@actor')
RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'award', 'amount', experience, 'thing', whom);
