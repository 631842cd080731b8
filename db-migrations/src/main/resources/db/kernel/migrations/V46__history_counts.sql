-- How many entries of ownership_changes each party has, so that a flood pushes out only its own. An entry's party is
-- the character who lost the thing, or else the one who gained it, or else 0.
CREATE TABLE engine.history_counts (
    party   bigint PRIMARY KEY,
    entries bigint NOT NULL
);
CREATE INDEX history_count_by_size ON engine.history_counts (entries);

-- Entries are counted in the background, and only once there may be too many.
CREATE TABLE engine.history_counted (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    up_to_id bigint NOT NULL DEFAULT 0,
    entries  bigint NOT NULL DEFAULT 0
);
INSERT INTO engine.history_counted DEFAULT VALUES;

CREATE INDEX rowan_ownership_by_party ON ownership_changes (coalesce(from_owner, to_owner, 0), id);
