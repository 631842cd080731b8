-- This file runs once, and cannot be edited after that. It waits for as long as it holds only comments.
-- Use it for tables and one-off changes, and try it with: rowan content check

-- CREATE TABLE charm_components (
--     entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
--     luck      integer NOT NULL DEFAULT 1
-- );
-- INSERT INTO components (name, description) VALUES ('charm', 'It brings luck.');
