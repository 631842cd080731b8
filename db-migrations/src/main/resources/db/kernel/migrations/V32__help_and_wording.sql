CREATE TABLE help_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    topic     text NOT NULL CONSTRAINT topic_is_1_to_150_characters CHECK (length(topic) BETWEEN 1 AND 150),
    text      text NOT NULL CONSTRAINT help_is_at_most_100000_characters CHECK (length(text) <= 100000),
    aliases   text[] NOT NULL DEFAULT '{}'
        CONSTRAINT aliases_are_at_most_100_and_not_null
        CHECK (cardinality(aliases) <= 100 AND array_position(aliases, NULL) IS NULL)
);
COMMENT ON COLUMN help_components.topic IS 'What players type after `help`.';
COMMENT ON COLUMN help_components.text IS 'Shown as it is: nothing in it is markup.';
COMMENT ON COLUMN help_components.aliases IS 'Other names that find it.';

CREATE TABLE wording_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    message   text NOT NULL UNIQUE,
    actor     text,
    target    text,
    others    text,
    CONSTRAINT wording_is_at_most_10000_characters
        CHECK (greatest(length(actor), length(target), length(others)) <= 10000)
);
COMMENT ON COLUMN wording_components.message IS 'A key in `game.messages`.';
COMMENT ON COLUMN wording_components.actor IS 'What the one who acts is told. Null keeps the built-in words.';
COMMENT ON COLUMN wording_components.target IS 'What the one who is acted on is told.';
COMMENT ON COLUMN wording_components.others IS 'What onlookers are told.';

INSERT INTO components (name, table_name, description) VALUES
    ('help', 'help_components', 'A page of help.'),
    ('wording', 'wording_components', 'New words for a built-in message.');

-- A copy of the built-in wording, which the server keeps up to date. Changing it changes nothing that players see.
CREATE TABLE game.messages (
    key    text PRIMARY KEY,
    actor  text,
    target text,
    others text
);
