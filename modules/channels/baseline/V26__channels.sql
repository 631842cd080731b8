CREATE DOMAIN game.command_word AS text
    CONSTRAINT name_is_one_word_of_up_to_20_small_letters_or_digits CHECK (VALUE ~ '^[a-z][a-z0-9]{0,19}$');

CREATE TABLE channel_components (
    entity_id   bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    name        game.command_word NOT NULL UNIQUE,
    description text,
    is_joined   boolean,
    staff_only  boolean,
    is_enabled  boolean NOT NULL DEFAULT true
);
COMMENT ON COLUMN channel_components.name IS 'What players type to speak on it.';
COMMENT ON COLUMN channel_components.description IS 'What `channels` says of it.';
COMMENT ON COLUMN channel_components.is_joined IS 'Whether players are on it until they leave. Null is true.';
COMMENT ON COLUMN channel_components.staff_only IS 'Null is false, or what the built-in channel of this name has.';
COMMENT ON COLUMN channel_components.is_enabled IS 'False takes it away, even if it is built in.';

-- A channel is known by its name, since those that are built in have no entity.
CREATE TABLE channel_choices (
    character_id bigint REFERENCES accounts (character_id) ON DELETE CASCADE,
    channel      text,
    is_joined    boolean NOT NULL,
    PRIMARY KEY (character_id, channel)
);

CREATE TABLE channel_lines (
    channel        text,
    number         bigint,
    author_id      bigint REFERENCES accounts (character_id) ON DELETE SET NULL,
    author         text NOT NULL, -- shown once the character is deleted
    text           text NOT NULL,
    written_ms     bigint NOT NULL,
    was_staff_only boolean NOT NULL, -- opening a channel to players does not show them its past
    PRIMARY KEY (channel, number)
);

INSERT INTO components (name, table_name, description) VALUES
    ('channel', 'channel_components', 'A conversation that reaches players wherever they are.');
