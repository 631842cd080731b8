-- Every module, built in or the operator's. It is stored whole, so that a backup and a standby need no files.
CREATE TABLE engine.modules (
    name         text,
    is_built_in  boolean,
    list_order   integer NOT NULL,
    manifest     jsonb NOT NULL,              -- module.yaml, with the SQL of each system
    files        jsonb NOT NULL,              -- its migrations and functions, in the order that they run
    digest       text NOT NULL,               -- of those two
    applied      jsonb NOT NULL DEFAULT '{}', -- the checksum of each file that has run, by name
    registered   jsonb NOT NULL DEFAULT '{}', -- the manifest that the shared registries were last filled from
    is_installed boolean NOT NULL,
    is_enabled   boolean NOT NULL,
    replaced_by  text,                        -- kept by a trigger, so that the tick finds is_on in one lookup
    is_on        boolean GENERATED ALWAYS AS (is_installed AND is_enabled AND replaced_by IS NULL) STORED,
    -- Copied out, since reading any key of a manifest decompresses all of it.
    replaces     text GENERATED ALWAYS AS (manifest ->> 'replaces') STORED,
    depends      jsonb GENERATED ALWAYS AS (coalesce(manifest -> 'depends', '[]')) STORED,
    is_required  boolean GENERATED ALWAYS AS (manifest @> '{"required": true}') STORED,
    PRIMARY KEY (name, is_built_in)
);
CREATE INDEX module_by_replaced ON engine.modules (replaces) WHERE replaces IS NOT NULL;

-- The events that the operator's modules declare and no built-in one does. Quests can ask for each by its name.
CREATE TABLE game.added_events (name text PRIMARY KEY);

CREATE TABLE engine.disabled_verbs (verb text PRIMARY KEY);

-- The modules and verbs that were last switched outside a file, or by an exported one. An export repeats those calls.
CREATE TABLE engine.live_switches (
    what text CHECK (what IN ('module', 'verb')),
    name text,
    PRIMARY KEY (what, name)
);

ALTER TABLE verb_components ADD replaces text;
COMMENT ON COLUMN verb_components.replaces IS 'A module''s verb, which can no longer be typed.';
ALTER TABLE system_components ADD replaces text;
COMMENT ON COLUMN system_components.replaces IS 'A module''s system, in whose place it runs.';

-- Each gains an argument, and a call would fit both forms.
DROP FUNCTION IF EXISTS world.system(text, text, text, text[], interval, text, boolean);
DROP FUNCTION IF EXISTS world.verb(text, text[], text, text, jsonb, jsonb, text, boolean, boolean);

-- It is now game.is_in_range. With two arguments, game.is_within means "contained in".
DROP FUNCTION IF EXISTS game.is_within(bigint, bigint, integer);

-- Built-in systems are renamed, so nothing would ever clear a fault under an old name. Only their names have a slash.
DELETE FROM engine.system_states WHERE system LIKE '%/%';
