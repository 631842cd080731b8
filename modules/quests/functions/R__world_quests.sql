-- The world API for quests, and the checks on a quest, which apply to plain SQL too.

CREATE OR REPLACE FUNCTION world.step(
    deed text, what text, task text DEFAULT NULL, whom text DEFAULT NULL, times integer DEFAULT 1,
    reply text DEFAULT NULL
) RETURNS jsonb LANGUAGE sql IMMUTABLE
RETURN jsonb_strip_nulls(jsonb_build_object(
    'deed', deed, 'what', what, 'task', task, 'whom', whom, 'times', times, 'reply', reply));

CREATE OR REPLACE FUNCTION world.quest(
    key text, title text, start jsonb, steps jsonb[], requires text[] DEFAULT NULL, coins integer DEFAULT NULL,
    experience integer DEFAULT NULL, things text[] DEFAULT NULL, effects jsonb[] DEFAULT NULL
) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN world.attach(world.entity(key), 'quest', jsonb_strip_nulls(jsonb_build_object(
        'title', title, 'start', start, 'steps', steps, 'requires', requires, 'coins', coins,
        'experience', experience, 'things', things))
        || engine.step_lists(NULL, effects));
END $$;

CREATE OR REPLACE FUNCTION engine.fault_of_step(step engine.quest_steps) RETURNS text LANGUAGE sql STABLE
RETURN CASE
    WHEN step.deed IS NULL OR step.deed NOT IN (SELECT deed FROM game.quest_deeds) THEN
        format('%L is not a deed; the deeds are: %s', step.deed,
               (SELECT string_agg(DISTINCT deed, ', ' ORDER BY deed) FROM game.quest_deeds))
    WHEN coalesce(game.fold(step.what), '') = '' THEN 'it does not say what'
    WHEN step.deed = 'deliver' AND step.whom IS NULL THEN 'it does not say to whom'
    WHEN step.deed NOT IN ('deliver', 'say') AND step.whom IS NOT NULL THEN 'only deliver and say take whom'
    WHEN step.deed = 'mark' AND step.times <> 1 THEN 'a mark is made once'
    WHEN step.number = 0 AND step.times <> 1 THEN 'a start is done once'
    WHEN step.number > 0 AND step.task IS NULL THEN 'it has no task for the journal' END;

CREATE OR REPLACE FUNCTION engine.index_quest() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    part engine.quest_steps;
BEGIN
    DELETE FROM engine.quest_steps WHERE quest_id = NEW.entity_id;
    FOR part IN
        SELECT (jsonb_populate_record(NULL::engine.quest_steps,
                                      '{"times": 1}' || fields || jsonb_build_object('number', number - 1))).*
        FROM jsonb_array_elements(jsonb_build_array(NEW.start) || NEW.steps) WITH ORDINALITY AS steps (fields, number)
    LOOP
        IF engine.fault_of_step(part) IS NOT NULL THEN
            RAISE invalid_parameter_value USING MESSAGE = format('%s of the quest %L: %s',
                CASE part.number WHEN 0 THEN 'the start' ELSE 'step ' || part.number END, NEW.title,
                engine.fault_of_step(part));
        END IF;
        PERFORM engine.mention_makeable(CASE WHEN part.deed NOT IN ('say', 'mark') THEN part.what END),
                engine.mention_makeable(part.whom);
        INSERT INTO engine.quest_steps (quest_id, number, deed, what, whom, times, task, reply)
        VALUES (NEW.entity_id, part.number, part.deed, part.what, part.whom, part.times, part.task, part.reply);
    END LOOP;
    PERFORM engine.mention(required) FROM unnest(NEW.requires) AS required;
    PERFORM engine.mention_makeable(what) FROM unnest(NEW.things) AS what;
    PERFORM game.check_steps('quest', NULL, NEW.effects);
    -- When a quest is shortened, players who were past its new end are put on its last step.
    UPDATE quest_progress AS progress SET step = jsonb_array_length(NEW.steps), tally = 0
    WHERE quest_id = NEW.entity_id AND progress.step > jsonb_array_length(NEW.steps);
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER quest_is_indexed AFTER INSERT OR UPDATE ON quest_components
FOR EACH ROW EXECUTE FUNCTION engine.index_quest();

CREATE OR REPLACE TRIGGER server_reloads_steps AFTER INSERT OR UPDATE ON quest_components
FOR EACH ROW EXECUTE FUNCTION engine.announce_rules();

CREATE OR REPLACE FUNCTION engine.check_event_is_no_deed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NEW.name IN (SELECT deed FROM game.quest_deeds WHERE deed <> event) THEN
        RAISE duplicate_object USING MESSAGE = format('%L is already a deed of quests', NEW.name);
    END IF;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER name_is_no_deed AFTER INSERT OR UPDATE ON event_components
FOR EACH ROW EXECUTE FUNCTION engine.check_event_is_no_deed();

-- A quest's start, or its list of steps, after a rename. What a step names depends on its deed.
CREATE OR REPLACE FUNCTION engine.renamed_deeds(deeds jsonb, moves jsonb) RETURNS jsonb LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF jsonb_typeof(deeds) = 'array' THEN
        RETURN to_jsonb(ARRAY(SELECT engine.renamed_deeds(deed, moves) FROM jsonb_array_elements(deeds) AS deed));
    END IF;
    RETURN game.renamed_row(deeds, jsonb_build_object(
        'deed', 'event', 'whom', 'prefab',
        'what', CASE deeds ->> 'deed' WHEN 'say' THEN 'none' WHEN 'mark' THEN 'mark' ELSE 'prefab' END), moves);
END $$;
