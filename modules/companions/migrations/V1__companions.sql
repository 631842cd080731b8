CREATE TABLE companion_components (
    entity_id     bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    wage          integer CONSTRAINT wage_is_not_negative CHECK (wage >= 0),
    wage_every_ms bigint NOT NULL DEFAULT 3600000
                  CONSTRAINT wage_period_is_a_minute_to_a_year CHECK (wage_every_ms BETWEEN 60000 AND 31622400000),
    fights        boolean NOT NULL DEFAULT true
);
COMMENT ON COLUMN companion_components.wage IS 'What it is paid in each period. If null, it cannot be hired.';
COMMENT ON COLUMN companion_components.wage_every_ms IS 'That period, in game time for which its owner is playing.';
COMMENT ON COLUMN companion_components.fights IS 'Whether it joins its owner''s fights, and attacks when ordered.';

CREATE TABLE companion_limit_components (
    entity_id bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    most      integer NOT NULL CONSTRAINT companions_are_0_to_20 CHECK (most BETWEEN 0 AND 20)
);
COMMENT ON COLUMN companion_limit_components.most IS 'How many, up to 20.';

CREATE TABLE serving_components (
    entity_id     bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    owner_id      bigint NOT NULL REFERENCES engine.other_entities ON DELETE CASCADE,
    due_ms        bigint,
    away_since_ms bigint,
    place_id      bigint REFERENCES room_components ON DELETE SET NULL,
    first_name    text,
    own_things    bigint[] NOT NULL DEFAULT '{}',
    own_coins     bigint NOT NULL DEFAULT 0
);
CREATE INDEX serving_by_owner ON serving_components (owner_id);
CREATE INDEX serving_by_place ON serving_components (place_id);
CREATE INDEX serving_by_due_time ON serving_components (due_ms) WHERE away_since_ms IS NULL;
COMMENT ON COLUMN serving_components.owner_id IS 'The character whom it obeys.';
COMMENT ON COLUMN serving_components.due_ms IS 'When its wage next falls due. Null if it has none.';
COMMENT ON COLUMN serving_components.away_since_ms IS 'When it left the world with its owner. Null while it is there.';
COMMENT ON COLUMN serving_components.place_id IS 'Where it comes back. Null is beside its owner.';
COMMENT ON COLUMN serving_components.first_name IS 'What it was called before its owner named it.';
COMMENT ON COLUMN serving_components.own_things IS 'What it came with, which it will not part with.';
COMMENT ON COLUMN serving_components.own_coins IS 'The coins that it came with.';

CREATE TRIGGER with_group_of_entity_id BEFORE INSERT OR UPDATE OF entity_id ON companion_components
FOR EACH ROW EXECUTE FUNCTION engine.add_to_group('other', 'entity_id');
CREATE TRIGGER with_group_of_entity_id BEFORE INSERT OR UPDATE OF entity_id ON companion_limit_components
FOR EACH ROW EXECUTE FUNCTION engine.add_to_group('other', 'entity_id');
CREATE TRIGGER with_group_of_entity_id BEFORE INSERT OR UPDATE OF entity_id ON serving_components
FOR EACH ROW EXECUTE FUNCTION engine.add_to_group('other', 'entity_id');
CREATE TRIGGER with_group_of_owner_id BEFORE INSERT OR UPDATE OF owner_id ON serving_components
FOR EACH ROW EXECUTE FUNCTION engine.add_to_group('other', 'owner_id');
