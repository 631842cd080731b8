-- What rules have asked players, and is not answered yet. docs/modules/questions.md describes it.
CREATE TABLE game.questions (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    asked_id    bigint NOT NULL REFERENCES player_components ON DELETE CASCADE,
    action      text NOT NULL,
    object_id   bigint REFERENCES engine.other_entities ON DELETE CASCADE,
    target_id   bigint REFERENCES engine.other_entities ON DELETE CASCADE,
    detail      text NOT NULL DEFAULT '',
    type        text NOT NULL
                    CONSTRAINT question_type_is_known CHECK (type IN ('menu', 'yes_no', 'number', 'line', 'text')),
    prompt      text NOT NULL,
    text        text,   -- for the prompt's blank of this name
    amount      bigint, -- the same
    choices     text[] NOT NULL DEFAULT '{}',
    labels      text[] NOT NULL DEFAULT '{}',
    minimum     bigint NOT NULL DEFAULT 1, -- of a number or a choice's number, or of a text's length
    maximum     bigint NOT NULL DEFAULT 1,
    draft       text[] NOT NULL DEFAULT '{}', -- the lines in the editor
    while_muted boolean NOT NULL DEFAULT true,
    room_id     bigint REFERENCES engine.other_entities ON DELETE CASCADE, -- where the player must stay, if anywhere
    needs_reach boolean NOT NULL DEFAULT false, -- the object must stay in reach too
    has_asker   boolean NOT NULL DEFAULT false, -- it comes from another player
    step        text,   -- the step of character creation that it belongs to
    is_deferred boolean NOT NULL DEFAULT false, -- it is not that step's turn
    answered_in bigint  -- the tick, from when it is answered until its action has run
);
CREATE INDEX questions_by_player ON game.questions (asked_id);
CREATE INDEX questions_by_object ON game.questions (object_id);
CREATE INDEX questions_by_target ON game.questions (target_id);
CREATE INDEX questions_by_room ON game.questions (room_id);

CREATE TRIGGER with_group_of_object_id BEFORE INSERT OR UPDATE OF object_id ON game.questions FOR EACH ROW
WHEN (NEW.object_id IS NOT NULL) EXECUTE FUNCTION engine.add_to_group('other', 'object_id');
CREATE TRIGGER with_group_of_target_id BEFORE INSERT OR UPDATE OF target_id ON game.questions FOR EACH ROW
WHEN (NEW.target_id IS NOT NULL) EXECUTE FUNCTION engine.add_to_group('other', 'target_id');
CREATE TRIGGER with_group_of_room_id BEFORE INSERT OR UPDATE OF room_id ON game.questions FOR EACH ROW
WHEN (NEW.room_id IS NOT NULL) EXECUTE FUNCTION engine.add_to_group('other', 'room_id');

-- The calls of world.creation_step. Of those for one name, the highest source counts.
CREATE TABLE engine.creation_steps (
    name       text,
    source     text,
    definition jsonb NOT NULL,
    turn       bigint GENERATED ALWAYS AS IDENTITY,
    PRIMARY KEY (name, source)
);

ALTER TABLE engine.modules ADD creation_steps jsonb GENERATED ALWAYS AS (manifest -> 'creation_steps') STORED;

CREATE TABLE game.finished_steps (
    character_id bigint REFERENCES player_components ON DELETE CASCADE,
    step         text,
    PRIMARY KEY (character_id, step)
);
