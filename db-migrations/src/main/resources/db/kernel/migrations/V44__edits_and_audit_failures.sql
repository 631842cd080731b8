-- Who made each of the latest 10,000 edits, so that a conflict can name them. Unlike a step, a row outlives its undo.
CREATE TABLE engine.edits (
    number  bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at      timestamptz NOT NULL DEFAULT now(),
    keys    text[] NOT NULL,
    editor  text NOT NULL,
    summary text NOT NULL
);

CREATE TABLE game.audit_failures (
    audit_id bigint PRIMARY KEY REFERENCES staff_audit ON DELETE CASCADE,
    refusal  text NOT NULL
);
COMMENT ON TABLE game.audit_failures IS 'The rows of staff_audit that were allowed, but that a rule then refused.';
COMMENT ON COLUMN game.audit_failures.refusal IS 'The name of the refusal, such as no_such_player.';
