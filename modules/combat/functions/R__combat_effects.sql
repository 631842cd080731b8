-- The effects `hurt` and `heal`, and what other effects must leave alone.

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

-- What is in another character's corpse, and the health of a player who has lost their connection.
CREATE OR REPLACE FUNCTION game.is_safe_from_effect(step jsonb, scene game.scene) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
DECLARE
    thing CONSTANT bigint := step ->> 'thing';
BEGIN
    IF step @> '{"component": "health"}' THEN
        IF thing IN (SELECT entity_id FROM game.awaiting_reconnection) THEN
            RETURN true;
        END IF;
    END IF;
    RETURN game.is_kept_from(scene.actor, game.place_of(thing));
END $$;

CREATE OR REPLACE FUNCTION world.then_hurt(amount integer, whom text DEFAULT '@actor')
RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'hurt', 'amount', amount, 'thing', whom);

CREATE OR REPLACE FUNCTION world.then_heal(amount integer, whom text DEFAULT '@actor')
RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('do', 'heal', 'amount', amount, 'thing', whom);
