-- The rows that a system has failed on, until they are retried. The view world.failed_rows shows them.
CREATE TABLE engine.failed_rows (
    id        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    system    text NOT NULL,
    kind      text NOT NULL, -- empty for a timer's row, which only keeps its object out of the timer's batches
    actor     bigint,        -- no foreign keys, since a reward outlives the creature that was killed for it
    object    bigint,
    target    bigint,
    amount    bigint,
    text      text,
    detail    text,
    error     text,          -- null if the system was off, or ran out of time before this row
    failures  integer NOT NULL,
    failed_at timestamptz NOT NULL DEFAULT now(),
    retry_ms  bigint NOT NULL
);
CREATE INDEX failed_row_by_subject ON engine.failed_rows (system, coalesce(actor, object));
CREATE INDEX failed_row_by_retry_time ON engine.failed_rows (retry_ms);
CREATE UNIQUE INDEX failed_row_of_timer ON engine.failed_rows (system, object) WHERE kind = '';

ALTER TABLE system_components
    ADD due text CONSTRAINT due_is_at_most_100000_characters CHECK (length(due) <= 100000),
    ADD dispensable boolean NOT NULL DEFAULT false;
COMMENT ON COLUMN system_components.due IS 'A timer''s query for the `entity_id`s that have work, most urgent first.';
COMMENT ON COLUMN system_components.dispensable IS 'A guard that only adds colour: actions go on if it cannot run.';

-- It gains two arguments, and a call would fit both forms.
DROP FUNCTION IF EXISTS world.system(text, text, text, text[], interval);

COMMENT ON COLUMN verb_components.otherwise IS 'The reply when neither a trigger nor its system says anything.';
