ALTER TABLE staff_verbs ADD is_everyday boolean NOT NULL DEFAULT false;
COMMENT ON COLUMN staff_verbs.is_everyday IS 'Players may type its word in play, so their refusal does not name staff.';

-- From `registered`, so that a hook is not called before its module's migrations have run.
ALTER TABLE engine.modules ADD hooks jsonb GENERATED ALWAYS AS (registered -> 'hooks') STORED;
CREATE INDEX module_with_hooks ON engine.modules (list_order, name) WHERE hooks IS NOT NULL AND is_on;

-- It has no foreign keys, since each would add a check to every deletion of an entity.
CREATE TABLE game.reserved_things (
    entity_id bigint PRIMARY KEY,
    owner_id  bigint NOT NULL
);
COMMENT ON TABLE game.reserved_things IS
    'Things that are a character''s, with their contents, when it does not hold them. Whoever adds a row deletes it.';

-- Renamed. Only PL/pgSQL bodies call them, and those are replaced right after this.
DROP FUNCTION IF EXISTS engine.speaker(), engine.may_echo(text, text), engine.has_lapsed(text, timestamptz),
    engine.outlives(text, text), engine.still_lapsed(engine.definitions, jsonb);
