-- The conditions `on_quest` and `finished`.

CREATE OR REPLACE FUNCTION game.condition_on_quest(condition jsonb, scene game.scene) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT NOT is_finished AND step = coalesce((condition ->> 'step')::integer, step) FROM quest_progress
            WHERE journal_id = scene.actor AND quest_id = (condition ->> 'quest')::bigint);
END $$;

CREATE OR REPLACE FUNCTION game.condition_finished(condition jsonb, scene game.scene) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT is_finished FROM quest_progress
            WHERE journal_id = scene.actor AND quest_id = (condition ->> 'quest')::bigint);
END $$;

CREATE OR REPLACE FUNCTION world.if_on_quest(quest text, step integer DEFAULT NULL) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('if', 'on_quest', 'quest', quest, 'step', step);

CREATE OR REPLACE FUNCTION world.if_finished(quest text) RETURNS jsonb LANGUAGE sql STABLE
RETURN jsonb_build_object('if', 'finished', 'quest', quest);
