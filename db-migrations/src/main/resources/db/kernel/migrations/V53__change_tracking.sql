-- The queries whose results the server keeps, and what each depends on. engine.track_changes fills it.
CREATE TABLE engine.cached_queries (
    name             text PRIMARY KEY,
    key_columns      text[] NOT NULL,  -- the columns of `batch` that it names
    is_deterministic boolean NOT NULL, -- whether its result follows from those and from the watched tables alone
    watches          jsonb NOT NULL    -- each has `relation`, and unless all its rows matter, `column_name` and `field`
);

-- The changes that systems read as gained:, changed: and lost:, until kernel/changes passes them on.
CREATE TABLE engine.changes (
    entity_id bigint,
    component text,
    had_it    boolean NOT NULL, -- before the first of these changes
    turn      bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    PRIMARY KEY (entity_id, component)
);

DROP TRIGGER IF EXISTS rules_follow_mutes ON mutes;
DROP TRIGGER IF EXISTS rules_follow_deletions ON accounts;
DROP FUNCTION IF EXISTS game.item_list;
