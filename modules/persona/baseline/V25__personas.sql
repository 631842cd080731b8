-- What belongs to a character refers to its account, so that deleting any other entity has nothing to check here.

-- Apart from description_components, because what a player writes is never markup.
CREATE TABLE self_descriptions (
    character_id bigint PRIMARY KEY REFERENCES accounts (character_id) ON DELETE CASCADE,
    text         text NOT NULL
);

CREATE TABLE absences (
    character_id bigint PRIMARY KEY REFERENCES accounts (character_id) ON DELETE CASCADE,
    reason       text
);

CREATE TABLE ignorings (
    character_id bigint REFERENCES accounts (character_id) ON DELETE CASCADE,
    ignored_id   bigint REFERENCES accounts (character_id) ON DELETE CASCADE,
    PRIMARY KEY (character_id, ignored_id)
);
CREATE INDEX ignoring_by_ignored ON ignorings (ignored_id);

CREATE TABLE last_tellers (
    character_id bigint PRIMARY KEY REFERENCES accounts (character_id) ON DELETE CASCADE,
    teller_id    bigint NOT NULL REFERENCES accounts (character_id) ON DELETE CASCADE
);
CREATE INDEX last_teller_by_teller ON last_tellers (teller_id);
