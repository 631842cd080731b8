CREATE TABLE trigger_components (
    entity_id  bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    event      text NOT NULL,
    subject    text NOT NULL DEFAULT '',
    conditions jsonb NOT NULL DEFAULT '[]',
    effects    jsonb NOT NULL DEFAULT '[]',
    is_enabled boolean NOT NULL DEFAULT true,
    every_ms   bigint CONSTRAINT period_is_a_second_or_more CHECK (every_ms >= 1000),
    due_ms     bigint NOT NULL DEFAULT -1,
    CONSTRAINT only_a_timer_has_a_period CHECK ((event = 'timer') = (every_ms IS NOT NULL))
);
CREATE INDEX trigger_by_event ON trigger_components (event, subject);
CREATE INDEX trigger_by_due_time ON trigger_components (due_ms) WHERE every_ms IS NOT NULL AND is_enabled;
COMMENT ON COLUMN trigger_components.event IS 'The action or event that it answers.';
COMMENT ON COLUMN trigger_components.subject IS 'The key of a thing or room, or a zone. Empty is anywhere.';
COMMENT ON COLUMN trigger_components.conditions IS 'What the `world.if_` functions return. All must hold.';
COMMENT ON COLUMN trigger_components.effects IS 'What the `world.then_` functions return, in order.';
COMMENT ON COLUMN trigger_components.is_enabled IS 'A trigger that is not enabled never fires.';
COMMENT ON COLUMN trigger_components.every_ms IS 'The period of a timer, in game time.';
COMMENT ON COLUMN trigger_components.due_ms IS 'When a timer next fires. -1 is one period from now.';

-- The triggers on speech by the first word that each listens for, or '' for any. A trigger keeps it up to date.
CREATE TABLE engine.trigger_cues (
    event      text NOT NULL,
    word       text,
    subject    text NOT NULL,
    trigger_id bigint REFERENCES trigger_components ON DELETE CASCADE,
    PRIMARY KEY (word, trigger_id)
);
CREATE INDEX cue_by_trigger ON engine.trigger_cues (trigger_id);

CREATE TABLE value_changer_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    thing     text NOT NULL,
    component text NOT NULL,
    field     text NOT NULL,
    operation text NOT NULL DEFAULT 'set' CONSTRAINT operation_is_set_or_add CHECK (operation IN ('set', 'add')),
    value     jsonb
);
COMMENT ON COLUMN value_changer_components.thing IS 'The key of what it changes, or a role such as `@actor`.';
COMMENT ON COLUMN value_changer_components.component IS 'The component that it changes.';
COMMENT ON COLUMN value_changer_components.field IS 'The field that it changes.';
COMMENT ON COLUMN value_changer_components.operation IS '`set` or `add`.';
COMMENT ON COLUMN value_changer_components.value IS 'What it sets the field to, or adds to it.';

CREATE TABLE verb_components (
    entity_id    bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    name         text NOT NULL UNIQUE CONSTRAINT verb_name_is_a_plain_word CHECK (name ~ '^[a-z][a-z_]{0,29}$'),
    patterns     text[] NOT NULL,
    otherwise    text NOT NULL DEFAULT 'Nothing happens.',
    help         text NOT NULL DEFAULT '',
    object       jsonb,
    target       jsonb,
    least_role   text NOT NULL DEFAULT 'player',
    spelled_out  boolean NOT NULL DEFAULT false,
    as_character boolean NOT NULL DEFAULT false
);
COMMENT ON COLUMN verb_components.name IS 'What triggers and systems call it.';
COMMENT ON COLUMN verb_components.patterns IS 'What players type, such as `knock on|at {object}`.';
COMMENT ON COLUMN verb_components.otherwise IS 'The reply when it has no system and no trigger answers.';
COMMENT ON COLUMN verb_components.help IS 'Its help page, after the patterns.';
COMMENT ON COLUMN verb_components.object IS 'What `world.slot` returns: what it wants of its first noun.';
COMMENT ON COLUMN verb_components.target IS 'The same for its second noun.';
COMMENT ON COLUMN verb_components.least_role IS 'The lowest role that may use it.';
COMMENT ON COLUMN verb_components.spelled_out IS 'It cannot be abbreviated.';
COMMENT ON COLUMN verb_components.as_character IS 'Its actor is the player''s character, whatever they possess.';

-- What triggers can answer, with what the object and the target then are. Each feature adds its own.
CREATE TABLE game.trigger_events (
    action text,
    event  text,
    object text,
    target text,
    CONSTRAINT one_row_per_pair UNIQUE NULLS NOT DISTINCT (action, event)
);

-- What a trigger is answering.
CREATE TYPE game.scene AS (trigger_id bigint, actor bigint, object bigint, target bigint, place bigint, text text);

-- An event row, for the functions that return them to a system.
CREATE TYPE game.event AS (
    kind text, actor bigint, object bigint, target bigint, text text, variant text, template text, audience bigint[],
    amount bigint);

-- The effects that come after a world.then_wait.
CREATE TABLE engine.delayed_effects (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    due_ms     bigint NOT NULL,
    effects    jsonb NOT NULL,
    trigger_id bigint NOT NULL REFERENCES entities ON DELETE CASCADE,
    actor      bigint REFERENCES entities ON DELETE SET NULL,
    object     bigint REFERENCES entities ON DELETE SET NULL,
    target     bigint REFERENCES entities ON DELETE SET NULL,
    place      bigint REFERENCES entities ON DELETE SET NULL,
    text       text
);
CREATE INDEX ON engine.delayed_effects (due_ms);
CREATE INDEX ON engine.delayed_effects (trigger_id);
CREATE INDEX ON engine.delayed_effects (actor);
CREATE INDEX ON engine.delayed_effects (object);
CREATE INDEX ON engine.delayed_effects (target);
CREATE INDEX ON engine.delayed_effects (place);

INSERT INTO components (name, table_name, play_fields, description) VALUES
    ('trigger', 'trigger_components', '{is_enabled}',
     'Logic: on an event, if its conditions hold, its effects happen.'),
    ('value_changer', 'value_changer_components', '{}', 'Logic: changes one field of one entity when it is fired.'),
    ('verb', 'verb_components', '{}', 'A verb that content has added.');
