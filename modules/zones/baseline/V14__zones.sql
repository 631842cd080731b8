CREATE TABLE zone_components (
    entity_id       bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    reset_every_ms  bigint CONSTRAINT period_is_a_second_or_more CHECK (reset_every_ms >= 1000),
    only_when_empty boolean NOT NULL DEFAULT false,
    due_ms          bigint NOT NULL DEFAULT -1
);
CREATE INDEX zone_by_due_time ON zone_components (due_ms) WHERE reset_every_ms IS NOT NULL;
COMMENT ON COLUMN zone_components.reset_every_ms IS 'How often it resets, in game time. Null is only by command.';
COMMENT ON COLUMN zone_components.only_when_empty IS 'Whether a timed reset is skipped while a player is in it.';
COMMENT ON COLUMN zone_components.due_ms IS 'When it next resets. -1 is one period from now.';

CREATE TABLE copy_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    key       text NOT NULL
);
CREATE INDEX copy_by_key ON copy_components (key);
CREATE INDEX copy_by_zone ON copy_components (split_part(key, '/', 1));
COMMENT ON COLUMN copy_components.key IS 'What it is a copy of. Locks and triggers treat it as that.';

CREATE INDEX key_by_zone ON engine.keys (split_part(key, '/', 1));

-- The components that triggers have changed since the last reset.
CREATE TABLE engine.disturbances (
    entity_id bigint REFERENCES entities ON DELETE CASCADE,
    component text REFERENCES components (name) ON DELETE CASCADE ON UPDATE CASCADE,
    PRIMARY KEY (entity_id, component)
);

INSERT INTO components (name, table_name, description) VALUES
    ('zone', 'zone_components', 'The settings of all keys that begin with its own key and a slash.'),
    ('copy', 'copy_components', 'Made by a trigger, or kept by a player through a reset. A reset clears it if loose.');
