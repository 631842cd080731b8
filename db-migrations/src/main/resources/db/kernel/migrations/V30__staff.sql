CREATE TABLE staff_verbs (
    verb        text PRIMARY KEY,
    least_role  text NOT NULL
                    CONSTRAINT least_role_is_a_staff_role CHECK (least_role IN ('builder', 'moderator', 'admin')),
    on_a_player boolean NOT NULL DEFAULT false,
    is_audited  boolean NOT NULL DEFAULT true
);
COMMENT ON TABLE staff_verbs IS 'The verbs that need a role. world.staff_verb adds to them.';
COMMENT ON COLUMN staff_verbs.on_a_player IS 'The first word of its text may name a player, who must be of lower rank.';

-- Names, not ids: the record outlives the accounts in it.
CREATE TABLE staff_audit (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at          timestamptz NOT NULL DEFAULT now(),
    staff       text NOT NULL,
    verb        text NOT NULL,
    arguments   text NOT NULL,
    was_allowed boolean NOT NULL DEFAULT true
);
COMMENT ON COLUMN staff_audit.was_allowed IS 'Whether their rank allowed it. The verb itself may still have refused.';

CREATE TABLE mutes (
    account_id bigint PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    reason     text NOT NULL DEFAULT '',
    muted_by   text NOT NULL DEFAULT 'the operator',
    starts_at  timestamptz NOT NULL DEFAULT now(),
    lasts      interval
);
COMMENT ON COLUMN mutes.lasts IS 'In real time. Null is for ever.';

CREATE TABLE reports (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at          timestamptz NOT NULL DEFAULT now(),
    kind        text NOT NULL CONSTRAINT report_kind_is_known CHECK (kind IN ('report', 'bug', 'typo')),
    account_id  bigint REFERENCES accounts ON DELETE SET NULL,
    author      text NOT NULL,
    place       text,
    text        text NOT NULL,
    resolved_by text,
    resolution  text
);
CREATE INDEX reports_by_account ON reports (account_id);
COMMENT ON COLUMN reports.place IS 'The key of the room in which it was written.';
COMMENT ON COLUMN reports.resolved_by IS 'Null while it is open.';
