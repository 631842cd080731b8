-- What content calls, and the steps for triggers, skills, potions and quests.

CREATE OR REPLACE FUNCTION world.companion(
    key text, wage integer DEFAULT NULL, wage_every interval DEFAULT NULL, fights boolean DEFAULT NULL
) RETURNS text LANGUAGE sql
RETURN world.attach(key, 'companion', jsonb_strip_nulls(jsonb_build_object(
    'wage', wage, 'wage_every_ms', engine.milliseconds(wage_every), 'fights', fights)));

CREATE OR REPLACE FUNCTION world.companion_limit(most integer) RETURNS text LANGUAGE sql
RETURN world.attach(world.entity('rules/companions'), 'companion_limit', jsonb_build_object('most', most));

CREATE OR REPLACE FUNCTION world.then_grant_companion(what text, whom text DEFAULT '@actor') RETURNS jsonb
LANGUAGE sql STABLE RETURN world.then_do('grant_companion', jsonb_build_object('what', what, 'whom', whom));

CREATE OR REPLACE FUNCTION world.then_befriend(thing text, whom text DEFAULT '@actor') RETURNS jsonb
LANGUAGE sql STABLE RETURN world.then_do('befriend', jsonb_build_object('thing', thing, 'whom', whom));

CREATE OR REPLACE FUNCTION world.if_has_companion(what text DEFAULT NULL) RETURNS jsonb LANGUAGE sql STABLE
RETURN world.if_holds('has_companion', jsonb_strip_nulls(jsonb_build_object('what', what)));

CREATE OR REPLACE FUNCTION game.condition_has_companion(step jsonb, scene game.scene) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM serving_components
                   WHERE owner_id = scene.actor AND (step ->> 'what' IS NULL OR game.is_a(entity_id, step ->> 'what')));
END $$;

CREATE OR REPLACE FUNCTION game.effect_befriend(step jsonb, scene game.scene) RETURNS SETOF game.event
LANGUAGE plpgsql AS $$
DECLARE
    creature CONSTANT bigint := step ->> 'thing';
    owner CONSTANT bigint := step ->> 'whom';
    refusal CONSTANT text := game.why_not_enlist(creature, owner);
BEGIN
    PERFORM game.enlist(ARRAY[creature], ARRAY[owner], (step ->> 'now_ms')::bigint) WHERE refusal IS NULL;
    RETURN NEXT game.event(coalesce(refusal, 'companion_gained'), owner, creature, variant => 'with_actor',
                           audience => game.onlookers(owner));
END $$;

CREATE OR REPLACE FUNCTION game.effect_grant_companion(step jsonb, scene game.scene) RETURNS SETOF game.event
LANGUAGE plpgsql AS $$
DECLARE
    owner CONSTANT bigint := step ->> 'whom';
    creature bigint;
BEGIN
    IF game.room_for_companions(owner) < 1 THEN
        RETURN NEXT game.event('too_many_companions', owner, variant => 'with_actor');
        RETURN;
    END IF;
    creature := game.make(step ->> 'what', game.place_of(owner));
    PERFORM game.put_beside(creature, owner);
    PERFORM game.enlist(ARRAY[creature], ARRAY[owner], (step ->> 'now_ms')::bigint);
    RETURN NEXT game.event('companion_gained', owner, creature, variant => 'with_actor',
                           audience => game.onlookers(owner));
END $$;
