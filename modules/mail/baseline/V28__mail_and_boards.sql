CREATE TABLE letters (
    character_id bigint REFERENCES accounts (character_id) ON DELETE CASCADE,
    number       integer,
    author_id    bigint REFERENCES accounts (character_id) ON DELETE SET NULL,
    author       text NOT NULL, -- shown once the character is deleted
    text         text NOT NULL,
    written_ms   bigint NOT NULL,
    is_read      boolean NOT NULL DEFAULT false,
    PRIMARY KEY (character_id, number)
);
CREATE INDEX letter_by_author ON letters (author_id);

CREATE TABLE board_components (
    entity_id  bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    capacity   integer NOT NULL DEFAULT 50 CONSTRAINT board_holds_1_to_200_notices CHECK (capacity BETWEEN 1 AND 200),
    staff_only boolean NOT NULL DEFAULT false
);
COMMENT ON COLUMN board_components.capacity IS 'How many notices it holds.';
COMMENT ON COLUMN board_components.staff_only IS 'Whether only staff may post. Anyone may read.';

CREATE TABLE notices (
    board_id   bigint REFERENCES board_components ON DELETE CASCADE,
    number     integer,
    author_id  bigint REFERENCES accounts (character_id) ON DELETE SET NULL,
    author     text NOT NULL, -- shown once the character is deleted
    text       text NOT NULL,
    written_ms bigint NOT NULL,
    PRIMARY KEY (board_id, number)
);
CREATE INDEX notice_by_author ON notices (author_id);

-- The board that each character looked at last, which settles which is meant where there are several.
CREATE TABLE last_boards (
    character_id bigint PRIMARY KEY REFERENCES accounts (character_id) ON DELETE CASCADE,
    board_id     bigint NOT NULL REFERENCES board_components ON DELETE CASCADE
);

INSERT INTO components (name, table_name, description) VALUES
    ('board', 'board_components', 'Players post notices on it.');
