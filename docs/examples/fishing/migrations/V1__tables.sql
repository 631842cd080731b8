CREATE TABLE IF NOT EXISTS fishing_spot_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    catch     text NOT NULL,              -- a prefab
    patience  integer NOT NULL DEFAULT 10 -- the longest wait, in seconds
);

CREATE TABLE IF NOT EXISTS angler_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    spot_id   bigint NOT NULL REFERENCES fishing_spot_components ON DELETE CASCADE,
    due_ms    bigint NOT NULL
);
CREATE INDEX IF NOT EXISTS angler_by_due_time ON angler_components (due_ms);
