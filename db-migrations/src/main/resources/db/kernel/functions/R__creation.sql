-- Character creation. docs/modules/creation.md describes it.

-- Each step, with what content says of it laid over what a module says, and with its defaults.
CREATE OR REPLACE VIEW engine.defined_steps AS
WITH of_modules AS (
    SELECT DISTINCT ON (entry ->> 'name') entry ->> 'name' AS name, entry, number, name AS module, is_on,
           list_order AS module_order
    FROM engine.modules, jsonb_array_elements(creation_steps) WITH ORDINALITY AS listed (entry, number)
    WHERE is_installed AND creation_steps IS NOT NULL ORDER BY entry ->> 'name', is_on DESC, is_built_in
),
of_content AS (SELECT DISTINCT ON (name) * FROM engine.creation_steps ORDER BY name, source DESC)
SELECT name, row_number() OVER (ORDER BY coalesce(list_order, 100), module_order, module, number, source, turn)
           AS number,
       is_on IS NOT false AND enabled IS NOT false AS is_enabled,
       coalesce(type, CASE WHEN coalesce(prefabs, choices) IS NOT NULL THEN 'menu'
                           WHEN coalesce(prompt, message) IS NOT NULL THEN 'line' END) AS type,
       prompt, message, coalesce(prefabs, choices) AS choices, prefabs IS NOT NULL AS adds_prefab, labels, minimum,
       maximum, component, field, action, coalesce(conditions, '[]') AS conditions
FROM of_modules FULL JOIN of_content USING (name),
     jsonb_to_record(coalesce(entry, '{}') || coalesce(definition, '{}')) AS given (
         prompt text, message text, type text, prefabs text[], choices text[], labels text[], minimum bigint,
         maximum bigint, component text, field text, action text, conditions jsonb, list_order integer,
         enabled boolean);

CREATE OR REPLACE VIEW engine.steps_in_play AS
SELECT * FROM engine.defined_steps
WHERE is_enabled AND CASE WHEN action IS NULL THEN type IS NOT NULL ELSE game.is_answered(action) END;

CREATE OR REPLACE VIEW world.creation_steps AS
SELECT row_number() OVER (ORDER BY steps.number) AS number, name, type, action FROM engine.steps_in_play AS steps;

CREATE OR REPLACE FUNCTION engine.check_creation_step(of_name text) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    step engine.defined_steps;
    question game.questions;
    hint text;
BEGIN
    SELECT * INTO step FROM engine.defined_steps WHERE name = of_name;
    IF (of_name ~ '^[a-z][a-z0-9_]{0,49}$') IS NOT true THEN
        RAISE 'it needs a name of small letters, digits and underscores';
    ELSIF (SELECT count(*) FROM engine.defined_steps WHERE is_enabled) > 50 THEN
        RAISE 'a game has at most 50 steps';
    ELSIF NOT step.is_enabled THEN
        RETURN;
    ELSIF step.type IS NULL AND step.action IS NULL THEN
        RAISE 'it needs a `prompt`, a `message` or an `action`';
    ELSIF (step.component IS NULL) <> (step.field IS NULL) THEN
        RAISE 'it needs both a `component` and a `field`, or neither';
    ELSIF step.field LIKE '%\_id' AND step.type <> 'menu' THEN
        RAISE 'only a menu of keys can fill a field that names an entity';
    ELSIF step.action IS NOT NULL AND (step.adds_prefab OR step.component IS NOT NULL) THEN
        RAISE 'its `action` gets the answer, so it cannot also have `prefabs` or a `component`';
    END IF;
    PERFORM game.check_steps('creation step', step.conditions, NULL);
    IF step.type IS NOT NULL THEN
        question := engine.new_question(step.type, coalesce(step.prompt, engine.template_of(step.message)),
                                        step.choices, step.labels, step.minimum, step.maximum);
        PERFORM engine.check_template(step.prompt);
        PERFORM engine.mention_prefab(prefab) FROM unnest(step.choices) AS prefab WHERE step.adds_prefab;
        PERFORM engine.check_fields(step.component, jsonb_build_object(step.field, answer))
        FROM unnest(CASE step.type WHEN 'number' THEN ARRAY[question.minimum, question.maximum]::text[]
                                   ELSE coalesce(nullif(question.choices, '{}'), '{any words}') END) AS answer
        WHERE step.component IS NOT NULL;
    END IF;
EXCEPTION WHEN OTHERS THEN
    GET STACKED DIAGNOSTICS hint = PG_EXCEPTION_HINT;
    RAISE 'the creation step %: %', quote_nullable(of_name), SQLERRM
        USING ERRCODE = SQLSTATE, HINT = coalesce(nullif(hint, ''), 'docs/modules/creation.md says what a step is.');
END $$;

CREATE OR REPLACE FUNCTION world.creation_step(
    name text, prompt text DEFAULT NULL, type text DEFAULT NULL, prefabs text[] DEFAULT NULL,
    choices text[] DEFAULT NULL, labels text[] DEFAULT NULL, minimum bigint DEFAULT NULL, maximum bigint DEFAULT NULL,
    component text DEFAULT NULL, field text DEFAULT NULL, action text DEFAULT NULL, conditions jsonb[] DEFAULT NULL,
    list_order integer DEFAULT NULL, enabled boolean DEFAULT NULL
) RETURNS text LANGUAGE plpgsql AS $$
#variable_conflict use_variable
DECLARE
    earlier CONSTANT jsonb := (SELECT to_jsonb(own) - 'number' FROM engine.defined_steps AS own WHERE own.name = name);
BEGIN
    -- As with keys, a call by hand gives way when a file next speaks of the step.
    DELETE FROM engine.creation_steps AS own WHERE own.name = name AND own.source IN (engine.source(), '9 live');
    INSERT INTO engine.creation_steps VALUES (name, engine.source(), engine.step_lists(conditions, NULL)
        || jsonb_strip_nulls(jsonb_build_object(
            'prompt', prompt, 'type', type, 'prefabs', prefabs, 'choices', choices, 'labels', labels,
            'minimum', minimum, 'maximum', maximum, 'component', component, 'field', field, 'action', action,
            'list_order', list_order, 'enabled', enabled)));
    UPDATE engine.creation_steps AS own SET definition = coalesce(engine.forwarded(
        own.definition, 'engine.renamed_creation_step()', engine.forwards(own.definition::text)), own.definition)
    WHERE own.name = name AND own.source = engine.source();
    PERFORM engine.check_creation_step(name);
    -- Whoever is in the middle of a step that has changed begins it again.
    DELETE FROM game.questions AS asked USING engine.defined_steps AS own
    WHERE asked.step = name AND own.name = name AND to_jsonb(own) - 'number' <> earlier;
    RETURN name;
END $$;

CREATE OR REPLACE FUNCTION engine.renamed_creation_step(step jsonb, moves jsonb) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN game.renamed_row(step, jsonb_build_object(
        'prefabs', 'prefab', 'conditions', 'steps', 'action', 'verb',
        'choices', coalesce(engine.kind_of_field(step ->> 'component', step ->> 'field'), 'none')), moves);
END $$;

-- Lays a prefab over an entity as it is now, so {"plus": 2} adds to the present value. It keeps its name and place.
CREATE OR REPLACE FUNCTION game.add_prefab(entity bigint, prefab text) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    part record;
    below jsonb;
    laid jsonb;
BEGIN
    IF NOT EXISTS (SELECT FROM game.prefabs WHERE name = prefab) THEN
        RAISE undefined_object USING MESSAGE = format('there is no prefab %L', prefab);
    END IF;
    FOR part IN
        SELECT key AS component, table_name, CASE key WHEN 'name' THEN value - 'name' ELSE value END AS fields
        FROM unnest(game.layers(ARRAY[prefab])) WITH ORDINALITY AS layers (layer, number),
             jsonb_each((SELECT prefabs.components FROM game.prefabs WHERE name = layer)) JOIN components ON name = key
        WHERE layer NOT IN (SELECT * FROM game.made_of(entity)) AND key NOT IN ('noun', 'position')
        ORDER BY number, components.id
    LOOP
        IF part.fields = 'null' THEN
            EXECUTE format('DELETE FROM %I WHERE entity_id = $1', part.table_name) USING entity;
            CONTINUE;
        END IF;
        EXECUTE format('SELECT to_jsonb(own.*) FROM %I AS own WHERE entity_id = $1', part.table_name)
        INTO below USING entity;
        laid := engine.lay_component(part.component, below, part.fields);
        CONTINUE WHEN laid IS NULL OR laid = below;
        PERFORM engine.write_component(entity, part.table_name, coalesce(jsonb_object_agg(key, value), '{}'))
        FROM jsonb_each(laid) WHERE value IS DISTINCT FROM below -> key;
    END LOOP;
    INSERT INTO instance_components AS own VALUES (entity, ARRAY[prefab])
    ON CONFLICT (entity_id) DO UPDATE SET prefabs = own.prefabs || prefab WHERE prefab <> ALL (own.prefabs);
END $$;

CREATE OR REPLACE FUNCTION engine.store_answer(who bigint, step engine.steps_in_play, answer text) RETURNS text
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM game.add_prefab(who, answer) WHERE step.adds_prefab;
    PERFORM engine.write_component(who, table_name, engine.fields_meant(jsonb_build_object(step.field, answer), NULL))
    FROM components WHERE name = step.component;
    RETURN 'creation.stored';
END $$;

-- For characters that nobody will guide through it: each gets the first choice of each menu, and nothing else.
CREATE OR REPLACE FUNCTION game.skip_creation(who bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    lacked engine.steps_in_play;
BEGIN
    FOR lacked IN SELECT * FROM engine.steps_lacked_by(who) LOOP
        PERFORM engine.store_answer(who, lacked, lacked.choices[1])
        WHERE lacked.type = 'menu' AND engine.is_due(who, lacked, 0, 0);
        INSERT INTO game.finished_steps VALUES (who, lacked.name);
        DELETE FROM game.questions WHERE asked_id = who AND step = lacked.name;
    END LOOP;
END $$;

CREATE OR REPLACE FUNCTION engine.steps_lacked_by(who bigint) RETURNS SETOF engine.steps_in_play
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN QUERY SELECT * FROM engine.steps_in_play
                 WHERE name NOT IN (SELECT step FROM game.finished_steps WHERE character_id = who) ORDER BY number;
END $$;

CREATE OR REPLACE FUNCTION engine.is_due(who bigint, step engine.steps_in_play, tick bigint, seed bigint)
RETURNS boolean LANGUAGE sql STABLE
RETURN engine.all_hold((step).conditions, ROW(who, who, NULL, NULL, game.whereabouts(who), NULL), NULL, tick, seed);

-- Opens the first step that a character lacks, unless it is open already. Returns no row if there is none. For a step
-- that begins with an action, it returns that action and a question that stands for it until the action has run.
CREATE OR REPLACE FUNCTION engine.open_next_step(who bigint, tick bigint, seed bigint)
RETURNS TABLE (first_action text, step_name text, question bigint) LANGUAGE plpgsql AS $$
DECLARE
    lacked engine.steps_in_play;
BEGIN
    -- An action may be waiting for the next tick. One that has waited longer was lost in a crash.
    DELETE FROM game.questions WHERE asked_id = who AND step IS NOT NULL AND answered_in < tick - 10;
    IF EXISTS (SELECT FROM game.questions WHERE asked_id = who AND step IS NOT NULL AND answered_in IS NOT NULL) THEN
        RETURN NEXT;
        RETURN;
    END IF;
    UPDATE game.questions SET is_deferred = true WHERE asked_id = who AND step IS NOT NULL;
    FOR lacked IN SELECT * FROM engine.steps_lacked_by(who) LOOP
        IF NOT EXISTS (SELECT FROM game.questions WHERE asked_id = who AND step = lacked.name) THEN
            CONTINUE WHEN NOT engine.is_due(who, lacked, tick, seed);
            IF lacked.type IS NULL THEN
                INSERT INTO game.questions (asked_id, action, type, prompt, step, answered_in)
                VALUES (who, lacked.action, 'menu', '', lacked.name, tick)
                RETURNING action, step, id INTO first_action, step_name, question;
                RETURN NEXT;
                RETURN;
            END IF;
            PERFORM game.ask(who, coalesce(lacked.action, 'creation.store'), lacked.type, lacked.prompt, lacked.message,
                             lacked.choices, lacked.labels, lacked.minimum, lacked.maximum, detail => lacked.name,
                             step => lacked.name);
        END IF;
        -- A muted player could never finish a step that takes words, so it is left for a later login.
        UPDATE game.questions AS own SET is_deferred = engine.is_muted_for(own)
        WHERE asked_id = who AND step = lacked.name;
        IF EXISTS (SELECT FROM game.questions WHERE asked_id = who AND step = lacked.name AND NOT is_deferred) THEN
            RETURN NEXT;
            RETURN;
        END IF;
    END LOOP;
END $$;

-- A question goes with the system that would get its answer, and with its step.
CREATE OR REPLACE FUNCTION engine.drop_unanswerable_questions() RETURNS trigger LANGUAGE plpgsql
SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
    IF EXISTS (SELECT FROM game.questions) THEN
        DELETE FROM game.questions
        WHERE NOT game.is_answered(action)
           OR (step IS NOT NULL AND step NOT IN (SELECT name FROM engine.steps_in_play));
    END IF;
    RETURN NULL;
END $$;

REVOKE EXECUTE ON FUNCTION engine.drop_unanswerable_questions FROM PUBLIC;

CREATE OR REPLACE TRIGGER questions_follow_modules AFTER UPDATE OR DELETE ON engine.modules
EXECUTE FUNCTION engine.drop_unanswerable_questions();
CREATE OR REPLACE TRIGGER questions_follow_systems AFTER UPDATE OR DELETE ON system_components
FOR EACH ROW EXECUTE FUNCTION engine.drop_unanswerable_questions();
CREATE OR REPLACE TRIGGER questions_follow_steps AFTER INSERT ON engine.creation_steps
EXECUTE FUNCTION engine.drop_unanswerable_questions();
