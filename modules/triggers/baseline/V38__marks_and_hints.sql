-- What a character has done, as content has named it. Unlike the state of a zone, it is each one's own and never reset.
CREATE TABLE marks (
    bearer_id bigint REFERENCES entities ON DELETE CASCADE,
    mark      text CONSTRAINT mark_is_1_to_200_characters CHECK (length(mark) BETWEEN 1 AND 200),
    PRIMARY KEY (bearer_id, mark)
);

CREATE TABLE game.hints_given (
    viewer_id  bigint REFERENCES entities ON DELETE CASCADE,
    trigger_id bigint REFERENCES entities ON DELETE CASCADE,
    PRIMARY KEY (viewer_id, trigger_id)
);
CREATE INDEX hints_by_trigger ON game.hints_given (trigger_id);

CREATE TABLE unhinted_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE
);

INSERT INTO components (name, table_name, description) VALUES
    ('unhinted', 'unhinted_components', 'A player who has turned hints off.');
