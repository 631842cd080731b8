ALTER TABLE components ADD is_built_in boolean NOT NULL DEFAULT true;
ALTER TABLE components ALTER is_built_in SET DEFAULT current_setting('rowan.layer', true) IS NOT DISTINCT FROM 'engine';

CREATE TABLE system_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    name      text NOT NULL UNIQUE CONSTRAINT system_name_is_a_plain_word CHECK (name ~ '^[a-z][a-z0-9_]{0,49}$'),
    phase     text NOT NULL
                  CONSTRAINT phase_is_known CHECK (phase IN ('guard', 'verb', 'reaction', 'timer', 'view', 'cleanup')),
    reads     text[] NOT NULL DEFAULT '{}' CONSTRAINT reads_at_most_100_kinds CHECK (cardinality(reads) <= 100),
    every_ms  bigint CONSTRAINT period_is_100_ms_or_more CHECK (every_ms >= 100),
    sql       text NOT NULL CONSTRAINT sql_is_at_most_100000_characters CHECK (length(sql) <= 100000),
    CONSTRAINT only_a_timer_has_a_period CHECK ((phase = 'timer') = (every_ms IS NOT NULL))
);
CREATE INDEX system_by_phase ON system_components (phase);
COMMENT ON COLUMN system_components.name IS 'What staff, the log and the timings call it.';
COMMENT ON COLUMN system_components.phase IS '`guard`, `verb`, `reaction`, `timer`, `view` or `cleanup`.';
COMMENT ON COLUMN system_components.reads IS 'The kinds of action or event in its batch.';
COMMENT ON COLUMN system_components.every_ms IS 'The period of a timer, in game time.';
COMMENT ON COLUMN system_components.sql IS 'One statement, which reads `batch` and `tick` and returns events.';

CREATE TABLE message_components (
    entity_id  bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    name       text NOT NULL UNIQUE
                   CONSTRAINT message_name_is_a_plain_word CHECK (name ~ '^[a-z][a-z0-9_]{0,49}(/[a-z0-9_]{1,50})?$'),
    actor      text NOT NULL DEFAULT '',
    target     text NOT NULL DEFAULT '',
    others     text NOT NULL DEFAULT '',
    purpose    text NOT NULL DEFAULT 'story'
        CONSTRAINT purpose_is_story_chat_art_or_reading CHECK (purpose IN ('story', 'chat', 'art', 'reading')),
    is_refusal boolean NOT NULL DEFAULT false,
    CONSTRAINT message_is_at_most_10000_characters
        CHECK (greatest(length(actor), length(target), length(others)) <= 10000)
);
COMMENT ON COLUMN message_components.name IS 'The kind of event that it words, or `kind/variant`.';
COMMENT ON COLUMN message_components.actor IS 'What the one who acts is told.';
COMMENT ON COLUMN message_components.target IS 'What the one who is acted on is told.';
COMMENT ON COLUMN message_components.others IS 'What the rest of the audience is told.';
COMMENT ON COLUMN message_components.purpose IS '`story`, `chat`, `art` or `reading`.';
COMMENT ON COLUMN message_components.is_refusal IS 'It means that the action failed, and is told only to the actor.';

CREATE TABLE event_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    name      text NOT NULL UNIQUE CONSTRAINT event_name_is_a_plain_word CHECK (name ~ '^[a-z][a-z0-9_]{0,49}$'),
    object    text,
    target    text
);
COMMENT ON COLUMN event_components.name IS 'The kind that a system returns.';
COMMENT ON COLUMN event_components.object IS 'What its object is, as a note for builders.';
COMMENT ON COLUMN event_components.target IS 'What its target is.';

INSERT INTO components (name, table_name, description) VALUES
    ('system', 'system_components', 'A rule that content has added.'),
    ('message', 'message_components', 'The words for an event that content has added.'),
    ('event', 'event_components', 'An event of content''s that triggers and quests may answer.');

-- A row for each system that has failed or that content has defined. The view system_faults shows it.
CREATE TABLE engine.system_states (
    system       text PRIMARY KEY,
    revision     bigint NOT NULL DEFAULT 1, -- goes up when it is redefined or switched on, which ends older faults
    error        text,
    failed_at    timestamptz DEFAULT now(),
    stays_off    boolean NOT NULL DEFAULT false,
    off_in_epoch bigint, -- a built-in system is off only for a while, and not beyond a restart
    off_until_ms bigint
);

-- The built-in verbs, and the kinds that built-in systems read. Like game.messages, it is a copy of what Java knows.
CREATE TABLE engine.built_in_kinds (
    name      text PRIMARY KEY,
    is_action boolean NOT NULL
);
