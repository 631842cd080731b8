CREATE TABLE prefab_components (
    entity_id  bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    name       text NOT NULL UNIQUE,
    includes   text[] NOT NULL DEFAULT '{}',
    components jsonb NOT NULL DEFAULT '{}'
);
COMMENT ON COLUMN prefab_components.name IS 'What lists of prefabs call it. Its key is `prefab/` and this.';
COMMENT ON COLUMN prefab_components.includes IS 'The prefabs that are laid down before it, in order.';
COMMENT ON COLUMN prefab_components.components IS 'Fields by component.';

-- The prefabs that every world has, until content defines one of the same name.
CREATE TABLE engine.shipped_prefabs (
    name       text PRIMARY KEY,
    components jsonb NOT NULL
);

CREATE TABLE instance_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    prefabs   text[] NOT NULL DEFAULT '{}',
    parts     text[] NOT NULL DEFAULT '{}'
);
COMMENT ON COLUMN instance_components.prefabs IS 'The prefabs that it was made from, in order.';
COMMENT ON COLUMN instance_components.parts IS 'The components that they gave a spawned thing, for `world.refresh`.';

CREATE TABLE spawner_components (
    entity_id  bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    prefabs    text[] NOT NULL,
    place      text NOT NULL,
    population integer NOT NULL DEFAULT 1 CONSTRAINT population_is_0_to_1000 CHECK (population BETWEEN 0 AND 1000),
    delay_ms   bigint NOT NULL DEFAULT 60000 CONSTRAINT delay_is_a_second_or_more CHECK (delay_ms >= 1000),
    layers     jsonb NOT NULL DEFAULT '[]',
    carrying   text[] NOT NULL DEFAULT '{}',
    wearing    text[] NOT NULL DEFAULT '{}',
    due_ms     bigint DEFAULT -2
);
CREATE INDEX spawner_by_due_time ON spawner_components (due_ms, entity_id) WHERE due_ms IS NOT NULL;
COMMENT ON COLUMN spawner_components.prefabs IS 'What it makes.';
COMMENT ON COLUMN spawner_components.place IS 'The key of a room or container, or a zone for any of its rooms.';
COMMENT ON COLUMN spawner_components.population IS 'How many it keeps alive.';
COMMENT ON COLUMN spawner_components.delay_ms IS 'The game time that it takes to replace one.';
COMMENT ON COLUMN spawner_components.layers IS
    'Lotteries such as `[{"strong": 1, "": 3}]`. Each adds one prefab by weight; the empty name adds none.';
COMMENT ON COLUMN spawner_components.carrying IS 'Prefabs or keys of which each gets one.';
COMMENT ON COLUMN spawner_components.wearing IS 'The same, but worn or wielded.';
COMMENT ON COLUMN spawner_components.due_ms IS
    'When it next replaces one. Null while full; -1 is one delay from now; -2 is all at once.';

CREATE TABLE spawned_components (
    entity_id  bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    spawner_id bigint NOT NULL REFERENCES spawner_components ON DELETE CASCADE
);
CREATE INDEX spawned_by_spawner ON spawned_components (spawner_id);
COMMENT ON COLUMN spawned_components.spawner_id IS 'The spawner whose population it counts towards.';

INSERT INTO components (name, table_name, description) VALUES
    ('prefab', 'prefab_components', 'A named bundle of components.'),
    ('instance', 'instance_components', 'It was made from prefabs.'),
    ('spawner', 'spawner_components', 'Logic: keeps a population alive in a room or zone.'),
    ('spawned', 'spawned_components', 'It came from a spawner.');
