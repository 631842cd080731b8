-- No foreign keys: an entry outlives all that it names, and costs no locks.
CREATE TABLE ownership_changes (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at         timestamptz NOT NULL DEFAULT now(), -- the start of its transaction
    tick       bigint,                             -- one more than the last that was stored; null outside play
    thing_id   bigint,                             -- for coins, the pile that they went into or came out of
    coins      bigint,                             -- null for a thing
    from_id    bigint,                             -- the holder; null is nowhere
    to_id      bigint,
    from_owner bigint,                             -- the character who had it, at any depth
    to_owner   bigint,
    kind       text NOT NULL,                      -- made, moved, destroyed, restored or coins
    thing_name text,
    from_name  text,
    to_name    text,
    inside     text,                               -- the container with which it changed hands
    cause      text NOT NULL,
    remains    jsonb                               -- what a destroyed thing was, until it is restored
);
CREATE INDEX ownership_by_thing ON ownership_changes (thing_id, id) WHERE thing_id IS NOT NULL;
CREATE INDEX ownership_by_loser ON ownership_changes (from_owner, id) WHERE from_owner IS NOT NULL;
CREATE INDEX ownership_by_gainer ON ownership_changes (to_owner, id) WHERE to_owner IS NOT NULL;

CREATE TABLE history_rules_components (
    entity_id    bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    days         integer NOT NULL DEFAULT 30 CONSTRAINT history_lasts_1_to_3650_days CHECK (days BETWEEN 1 AND 3650),
    most_entries integer NOT NULL DEFAULT 1000000 CONSTRAINT history_keeps_an_entry CHECK (most_entries >= 1)
);
COMMENT ON COLUMN history_rules_components.days IS 'How long an entry is kept, in real time.';
COMMENT ON COLUMN history_rules_components.most_entries IS 'Beyond this many, the oldest go sooner.';

CREATE TABLE engine.default_history_rules (LIKE history_rules_components INCLUDING DEFAULTS);
INSERT INTO engine.default_history_rules (entity_id) VALUES (0);

INSERT INTO components (name, table_name, description) VALUES
    ('history_rules', 'history_rules_components', 'Logic: how much of the history of ownership is kept.');
