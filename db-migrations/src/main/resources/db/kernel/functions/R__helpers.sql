-- Small functions that many others use.

CREATE OR REPLACE FUNCTION engine.announce_rules() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NOTIFY rowan_rules;
    RETURN NULL;
END $$;

CREATE OR REPLACE FUNCTION engine.milliseconds(span interval) RETURNS bigint LANGUAGE sql IMMUTABLE
RETURN extract(epoch FROM span) * 1000;

CREATE OR REPLACE FUNCTION engine.key_for(kind text, name text) RETURNS text LANGUAGE sql IMMUTABLE
RETURN kind || '/' || replace(name, ' ', '-');

-- A statement without the comments before it, or the semicolon after it.
CREATE OR REPLACE FUNCTION engine.bare_statement(sql text) RETURNS text LANGUAGE sql IMMUTABLE
RETURN regexp_replace(regexp_replace(sql, '^(\s|--[^\n]*|/\*([^*]|\*+[^*/])*\*+/)*', ''), ';(\s|;|--[^\n'']*)*$', '');

-- A number from 0 up to 1 that depends on nothing but its arguments.
CREATE OR REPLACE FUNCTION game.dice(seed bigint, tick bigint, entity bigint, purpose text) RETURNS double precision
LANGUAGE sql IMMUTABLE
RETURN (hashtextextended(tick::text || ' ' || coalesce(entity, 0)::text || ' ' || purpose, seed) & 4294967295)
       / 4294967296.0::double precision;

CREATE OR REPLACE FUNCTION game.event(
    kind text, actor bigint DEFAULT NULL, object bigint DEFAULT NULL, target bigint DEFAULT NULL,
    text text DEFAULT NULL, variant text DEFAULT NULL, template text DEFAULT NULL, audience bigint[] DEFAULT NULL,
    amount bigint DEFAULT NULL
) RETURNS game.event LANGUAGE sql IMMUTABLE
RETURN ROW(kind, actor, object, target, text, variant, template, audience, amount)::game.event;

-- The first time after now that keeps a period's phase. -1 means that it has not started.
CREATE OR REPLACE FUNCTION game.next_due(due_ms bigint, every_ms bigint, now_ms bigint) RETURNS bigint
LANGUAGE sql IMMUTABLE
RETURN CASE WHEN due_ms < 0 THEN now_ms + every_ms ELSE due_ms + every_ms * ((now_ms - due_ms) / every_ms + 1) END;
