CREATE TABLE attribute_components (
    entity_id   bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    name        game.spoken_name NOT NULL UNIQUE CONSTRAINT name_is_not_a_combat_stat
                    CHECK (name NOT IN ('damage', 'armour', 'haste')),
    description text,
    starts      integer NOT NULL DEFAULT 10,
    minimum     integer NOT NULL DEFAULT 0,
    maximum     integer NOT NULL DEFAULT 100,
    neutral     integer CONSTRAINT neutral_is_within_a_million CHECK (neutral BETWEEN -1000000 AND 1000000),
    gives       jsonb NOT NULL DEFAULT '{}',
    die         integer NOT NULL DEFAULT 20 CONSTRAINT die_is_1_to_a_million CHECK (die BETWEEN 1 AND 1000000),
    most_bought integer CONSTRAINT most_bought_is_not_negative CHECK (most_bought >= 0),
    is_shown    boolean NOT NULL DEFAULT true,
    list_order  integer NOT NULL DEFAULT 100,
    CONSTRAINT it_starts_within_its_range CHECK (starts BETWEEN minimum AND maximum),
    CONSTRAINT range_is_within_a_million CHECK (minimum >= -1000000 AND maximum <= 1000000)
);
CREATE INDEX attribute_that_gives ON attribute_components (entity_id) WHERE gives <> '{}';
COMMENT ON COLUMN attribute_components.name IS 'What players read. Its key is `attribute/` and this.';
COMMENT ON COLUMN attribute_components.description IS 'One line on what it is for.';
COMMENT ON COLUMN attribute_components.starts IS 'The score of a character, or a creature whose `attributes` omit it.';
COMMENT ON COLUMN attribute_components.minimum IS 'The least that it can be, with all modifiers.';
COMMENT ON COLUMN attribute_components.maximum IS 'The most that it can be, with all modifiers.';
COMMENT ON COLUMN attribute_components.neutral IS 'The value from which `gives` counts. Null is `starts`.';
COMMENT ON COLUMN attribute_components.gives IS 'By stat, what each point adds, or a table by least value.';
COMMENT ON COLUMN attribute_components.die IS 'The sides of the die that a check adds to it.';
COMMENT ON COLUMN attribute_components.most_bought IS 'The most points that can be spent on it. Null is any number.';
COMMENT ON COLUMN attribute_components.is_shown IS 'Whether players see it, and can spend points on it.';
COMMENT ON COLUMN attribute_components.list_order IS 'Lower comes first. Equals are in the order of definition.';

CREATE TABLE origin_components (
    entity_id   bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    sort        text NOT NULL CONSTRAINT sort_is_species_or_background CHECK (sort IN ('species', 'background')),
    name        text NOT NULL CONSTRAINT name_is_1_to_60_characters CHECK (name ~ '^[^\n/]{1,60}$'),
    description text,
    bonuses     jsonb NOT NULL DEFAULT '{}',
    prefab      text,
    is_offered  boolean NOT NULL DEFAULT true,
    list_order  integer NOT NULL DEFAULT 100,
    UNIQUE (sort, name)
);
COMMENT ON COLUMN origin_components.sort IS '`species` or `background`.';
COMMENT ON COLUMN origin_components.name IS 'What players read. Its key is its sort, a slash and this.';
COMMENT ON COLUMN origin_components.description IS 'One line for the menu.';
COMMENT ON COLUMN origin_components.bonuses IS 'What it adds, by attribute.';
COMMENT ON COLUMN origin_components.prefab IS 'A prefab that is laid over a character who chooses it.';
COMMENT ON COLUMN origin_components.is_offered IS 'Whether a character may choose it.';
COMMENT ON COLUMN origin_components.list_order IS 'Lower comes first. Equals are in the order of definition.';

CREATE TABLE point_buy_components (
    entity_id bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    points    game.points NOT NULL
);
COMMENT ON COLUMN point_buy_components.points IS 'What every character has to spend. Its key is `rules/point_buy`.';

CREATE TABLE attributes_components (
    entity_id  bigint PRIMARY KEY REFERENCES engine.creature_entities ON DELETE CASCADE,
    scores     jsonb NOT NULL DEFAULT '{}',
    species    text,
    background text
);
COMMENT ON COLUMN attributes_components.scores IS 'By attribute, its score in place of the usual start.';
COMMENT ON COLUMN attributes_components.species IS 'The name of its species.';
COMMENT ON COLUMN attributes_components.background IS 'The name of its background.';

CREATE TABLE attribute_gear_components (
    entity_id bigint PRIMARY KEY REFERENCES engine.gear_entities ON DELETE CASCADE,
    bonuses   jsonb NOT NULL DEFAULT '{}',
    needs     jsonb NOT NULL DEFAULT '{}',
    species   text[] NOT NULL DEFAULT '{}' CONSTRAINT species_are_up_to_100 CHECK (cardinality(species) <= 100)
);
COMMENT ON COLUMN attribute_gear_components.bonuses IS 'What it adds while worn or wielded, by attribute.';
COMMENT ON COLUMN attribute_gear_components.needs IS 'The least of each attribute to wear or wield it.';
COMMENT ON COLUMN attribute_gear_components.species IS 'Who may wear or wield it. Empty is anyone.';

-- What play has added for good. Removing an attribute refunds the points that were spent on it.
CREATE TABLE attribute_gains (
    entity_id    bigint REFERENCES engine.creature_entities ON DELETE CASCADE,
    attribute_id bigint REFERENCES attribute_components ON DELETE CASCADE,
    bought       integer NOT NULL DEFAULT 0 CHECK (bought >= 0), -- with points
    raised       integer NOT NULL DEFAULT 0,                     -- by effects
    PRIMARY KEY (entity_id, attribute_id)
);
CREATE INDEX attribute_gains_by_attribute ON attribute_gains (attribute_id);

CREATE TABLE attribute_points (
    entity_id bigint PRIMARY KEY REFERENCES engine.creature_entities ON DELETE CASCADE,
    given     integer NOT NULL -- by effects, besides those that everyone has
);

-- What attributes have added to a maximum, so that it can be taken off again.
CREATE TABLE attribute_pools (
    entity_id bigint REFERENCES engine.creature_entities ON DELETE CASCADE,
    pool      text CHECK (pool IN ('health', 'mana')),
    added     integer NOT NULL,
    left_at   integer NOT NULL, -- the maximum afterwards
    defined   integer,          -- the maximum that its key or prefabs gave it then
    level     integer NOT NULL, -- its level then
    PRIMARY KEY (entity_id, pool)
);

-- Whose derived stats count a piece of gear. It may have been dropped or destroyed since.
CREATE TABLE attribute_wearers (
    entity_id bigint REFERENCES engine.creature_entities ON DELETE CASCADE,
    thing     bigint,
    PRIMARY KEY (entity_id, thing)
);
CREATE INDEX attribute_wearers_by_thing ON attribute_wearers (thing);

-- Those whose derived stats are to be worked out again. 0 stands for everyone.
CREATE TABLE attribute_queue (entity_id bigint PRIMARY KEY);

DO $$
DECLARE
    member record;
BEGIN
    FOR member IN
        SELECT group_name, unnest(tables::text[]) AS table_name
        FROM (VALUES ('other', '{attribute_components, origin_components, point_buy_components}'),
                     ('gear', '{attribute_gear_components}'),
                     ('creature', '{attributes_components, attribute_gains, attribute_points, attribute_pools,
                                    attribute_wearers}')) AS groups (group_name, tables)
    LOOP
        EXECUTE format('CREATE TRIGGER with_group_of_entity_id BEFORE INSERT OR UPDATE OF entity_id ON %I FOR EACH ROW '
                       'EXECUTE FUNCTION engine.add_to_group(%L, ''entity_id'')', member.table_name, member.group_name);
    END LOOP;
END $$;
