CREATE TABLE quest_components (
    entity_id  bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    title      text NOT NULL,
    start      jsonb NOT NULL,
    steps      jsonb NOT NULL CONSTRAINT quest_has_1_to_50_steps CHECK (jsonb_array_length(steps) BETWEEN 1 AND 50),
    requires   text[] NOT NULL DEFAULT '{}',
    coins      integer NOT NULL DEFAULT 0 CONSTRAINT coins_are_not_negative CHECK (coins >= 0),
    experience integer NOT NULL DEFAULT 0 CONSTRAINT experience_is_not_negative CHECK (experience >= 0),
    things     text[] NOT NULL DEFAULT '{}' CONSTRAINT at_most_20_things CHECK (cardinality(things) <= 20)
);
COMMENT ON COLUMN quest_components.title IS 'What the journal calls it.';
COMMENT ON COLUMN quest_components.start IS 'The step that begins it, from `world.step`.';
COMMENT ON COLUMN quest_components.steps IS 'What must be done, in order, each from `world.step`.';
COMMENT ON COLUMN quest_components.requires IS 'The keys of quests that must be finished before it can begin.';
COMMENT ON COLUMN quest_components.coins IS 'Part of the reward.';
COMMENT ON COLUMN quest_components.experience IS 'Part of the reward.';
COMMENT ON COLUMN quest_components.things IS 'Part of the reward: one of each of these prefabs or keys.';

CREATE TABLE journal_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE
);

-- Each quest's steps as rows, kept by a trigger, so that an event finds those that watch it by index. 0 is the start.
CREATE TABLE engine.quest_steps (
    quest_id bigint REFERENCES quest_components ON DELETE CASCADE,
    number   integer,
    deed     text NOT NULL,
    what     text NOT NULL,
    subject  text NOT NULL GENERATED ALWAYS AS (
                 CASE deed WHEN 'say' THEN split_part(game.fold(what), ' ', 1) ELSE what END) STORED,
    whom     text,
    times    integer NOT NULL CONSTRAINT step_is_done_1_to_1000_times CHECK (times BETWEEN 1 AND 1000),
    task     text,
    reply    text,
    PRIMARY KEY (quest_id, number)
);
CREATE INDEX quest_step_by_subject ON engine.quest_steps (subject, deed);

CREATE TABLE quest_progress (
    journal_id  bigint REFERENCES journal_components ON DELETE CASCADE,
    quest_id    bigint REFERENCES quest_components ON DELETE CASCADE,
    step        integer NOT NULL DEFAULT 1,
    tally       integer NOT NULL DEFAULT 0,
    is_finished boolean NOT NULL DEFAULT false,
    PRIMARY KEY (journal_id, quest_id)
);
CREATE INDEX progress_by_quest ON quest_progress (quest_id);
COMMENT ON COLUMN quest_progress.step IS 'The step that is to be done next, counting from 1.';
COMMENT ON COLUMN quest_progress.tally IS 'How many times that step has been done.';
COMMENT ON COLUMN quest_progress.is_finished IS 'Set as the reward is paid, which is why it is paid once.';

INSERT INTO components (name, table_name, description) VALUES
    ('quest', 'quest_components', 'Logic: steps that watch what a player does, and a reward.'),
    ('journal', 'journal_components', 'It can go on quests. Its progress is in `quest_progress`.');
