CREATE TABLE concealed_components (
    entity_id  bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    difficulty numeric NOT NULL DEFAULT 0,
    ends_ms    bigint
);
CREATE INDEX concealed_by_end ON concealed_components (ends_ms) WHERE ends_ms IS NOT NULL;
COMMENT ON COLUMN concealed_components.difficulty IS 'What is taken off the chance that a search finds it.';
COMMENT ON COLUMN concealed_components.ends_ms IS 'The game time at which it shows again by itself. Null is never.';

CREATE TABLE discoveries (
    entity_id bigint REFERENCES concealed_components ON DELETE CASCADE,
    finder_id bigint REFERENCES engine.other_entities ON DELETE CASCADE,
    PRIMARY KEY (entity_id, finder_id)
);
CREATE INDEX discovery_by_finder ON discoveries (finder_id);
COMMENT ON COLUMN discoveries.entity_id IS 'What is concealed.';
COMMENT ON COLUMN discoveries.finder_id IS 'Who perceives it all the same.';
CREATE TRIGGER with_group_of_finder_id BEFORE INSERT OR UPDATE OF finder_id ON discoveries
FOR EACH ROW EXECUTE FUNCTION engine.add_to_group('other', 'finder_id');

CREATE TABLE invisible_components (
    entity_id bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    ends_ms   bigint
);
CREATE INDEX invisible_by_end ON invisible_components (ends_ms) WHERE ends_ms IS NOT NULL;
COMMENT ON COLUMN invisible_components.ends_ms IS
    'The game time at which it wears off. Null is never, and then fighting does not end it either.';

CREATE TABLE second_sight_components (
    entity_id      bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    sees_concealed boolean NOT NULL DEFAULT false,
    ends_ms        bigint
);
CREATE INDEX second_sight_by_end ON second_sight_components (ends_ms) WHERE ends_ms IS NOT NULL;
COMMENT ON COLUMN second_sight_components.sees_concealed IS 'Whether it also perceives all that is concealed.';
COMMENT ON COLUMN second_sight_components.ends_ms IS 'The game time at which it wears off. Null is never.';

CREATE TABLE sneaking_components (entity_id bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE);

CREATE TABLE stealthy_components (
    entity_id      bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    stealth_chance numeric NOT NULL DEFAULT 0,
    search_chance  numeric NOT NULL DEFAULT 0,
    pick_chance    numeric NOT NULL DEFAULT 0
);
COMMENT ON COLUMN stealthy_components.stealth_chance IS
    'Added to its chances of hiding and sneaking, and to the difficulty of finding what it hides.';
COMMENT ON COLUMN stealthy_components.search_chance IS 'Added to its chance of finding each concealed thing.';
COMMENT ON COLUMN stealthy_components.pick_chance IS 'Added to its chance of picking a lock.';
INSERT INTO game.stats VALUES ('stealth_chance', true), ('search_chance', true), ('pick_chance', true)
ON CONFLICT DO NOTHING;

CREATE TABLE pickable_components (
    entity_id  bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    difficulty numeric NOT NULL DEFAULT 0
);
COMMENT ON COLUMN pickable_components.difficulty IS 'What is taken off the chance of picking its lock.';

CREATE TABLE lockpick_components (
    entity_id bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    bonus     numeric NOT NULL DEFAULT 0
);
COMMENT ON COLUMN lockpick_components.bonus IS 'Added to the chance of picking a lock. The best that is held counts.';

CREATE TABLE stealth_rules_components (
    entity_id      bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    hide_chance    numeric NOT NULL DEFAULT 0.75 CONSTRAINT hide_chance_is_0_to_1 CHECK (hide_chance BETWEEN 0 AND 1),
    sneak_chance   numeric NOT NULL DEFAULT 0.75 CONSTRAINT sneak_chance_is_0_to_1 CHECK (sneak_chance BETWEEN 0 AND 1),
    search_chance  numeric NOT NULL DEFAULT 0.5
                       CONSTRAINT search_chance_is_0_to_1 CHECK (search_chance BETWEEN 0 AND 1),
    pick_chance    numeric NOT NULL DEFAULT 0.5 CONSTRAINT pick_chance_is_0_to_1 CHECK (pick_chance BETWEEN 0 AND 1),
    retry_ms       integer NOT NULL DEFAULT 3000 CONSTRAINT retry_ms_is_not_negative CHECK (retry_ms >= 0),
    cache_ms       integer NOT NULL DEFAULT 3600000 CONSTRAINT cache_ms_is_positive CHECK (cache_ms > 0),
    needs_lockpick boolean NOT NULL DEFAULT true,
    noisy          text[] NOT NULL DEFAULT '{said, shouted, asked, bought, sold, given, coins_given}'
);
COMMENT ON COLUMN stealth_rules_components.hide_chance IS 'The chance of hiding oneself.';
COMMENT ON COLUMN stealth_rules_components.sneak_chance IS 'The chance of making one move unnoticed.';
COMMENT ON COLUMN stealth_rules_components.search_chance IS 'The chance that a search finds each concealed thing.';
COMMENT ON COLUMN stealth_rules_components.pick_chance IS 'The chance of picking a lock.';
COMMENT ON COLUMN stealth_rules_components.retry_ms IS 'The wait between two tries to hide, to search, or to pick.';
COMMENT ON COLUMN stealth_rules_components.cache_ms IS 'How long a thing that a player has hidden stays so.';
COMMENT ON COLUMN stealth_rules_components.needs_lockpick IS 'Whether picking a lock needs a `lockpick` in hand.';
COMMENT ON COLUMN stealth_rules_components.noisy IS 'The events that reveal their actor, as fighting does.';

CREATE TABLE default_stealth_rules (LIKE stealth_rules_components INCLUDING DEFAULTS INCLUDING COMMENTS);
INSERT INTO default_stealth_rules (entity_id) VALUES (0);

CREATE TABLE stealth_tries (
    entity_id bigint REFERENCES engine.other_entities ON DELETE CASCADE,
    deed      text,
    ready_ms  bigint NOT NULL,
    PRIMARY KEY (entity_id, deed)
);
COMMENT ON COLUMN stealth_tries.entity_id IS 'Who has tried.';
COMMENT ON COLUMN stealth_tries.deed IS '`hide`, `search` or `pick`.';
COMMENT ON COLUMN stealth_tries.ready_ms IS 'The game time from which they may try again.';

DO $$
DECLARE
    own text;
BEGIN
    FOREACH own IN ARRAY '{concealed_components, invisible_components, second_sight_components, sneaking_components,
        stealthy_components, pickable_components, lockpick_components, stealth_rules_components, stealth_tries}'::text[]
    LOOP
        EXECUTE format('CREATE TRIGGER with_group_of_entity_id BEFORE INSERT OR UPDATE OF entity_id ON %I FOR EACH ROW '
                       'EXECUTE FUNCTION engine.add_to_group(%L, %L)', own, 'other', 'entity_id');
    END LOOP;
END $$;
