CREATE TABLE aliases (
    character_id bigint REFERENCES entities ON DELETE CASCADE,
    name         text,
    expansion    text NOT NULL,
    PRIMARY KEY (character_id, name)
);
