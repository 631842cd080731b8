-- Every blow rewrites a row here. No index names `health` and pages are left half empty, so that is done in place.
CREATE TABLE health_components (
    entity_id           bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    health              integer NOT NULL,
    max_health          integer NOT NULL CONSTRAINT max_health_is_positive CHECK (max_health > 0),
    shield              integer NOT NULL,
    max_shield          integer NOT NULL CONSTRAINT max_shield_is_not_negative CHECK (max_shield >= 0),
    regeneration        integer NOT NULL DEFAULT 1 CONSTRAINT regeneration_is_not_negative CHECK (regeneration >= 0),
    shield_regeneration integer NOT NULL DEFAULT 0
                            CONSTRAINT shield_regeneration_is_not_negative CHECK (shield_regeneration >= 0),
    due_ms              bigint NOT NULL DEFAULT 0,
    needs_tending       boolean GENERATED ALWAYS AS (health = 0 OR (health < max_health AND regeneration > 0)
                                                     OR (shield < max_shield AND shield_regeneration > 0)) STORED,
    CONSTRAINT health_is_within_bounds CHECK (health BETWEEN 0 AND max_health),
    CONSTRAINT shield_is_within_bounds CHECK (shield BETWEEN 0 AND max_shield)
) WITH (fillfactor = 50);
CREATE INDEX health_by_due_time ON health_components (due_ms, entity_id) WHERE needs_tending;
COMMENT ON COLUMN health_components.health IS 'It dies or breaks at 0. Left out, it is `max_health`, or else 10.';
COMMENT ON COLUMN health_components.max_health IS 'Left out, it is `health`. Lowering it lowers `health` to fit.';
COMMENT ON COLUMN health_components.shield IS 'Takes damage before health does. Left out, it is `max_shield`, or 0.';
COMMENT ON COLUMN health_components.max_shield IS 'Left out, it is `shield`.';
COMMENT ON COLUMN health_components.regeneration IS 'The health regained each `regeneration_ms`, outside a fight.';
COMMENT ON COLUMN health_components.shield_regeneration IS 'The shield regained each `regeneration_ms`, in one too.';
COMMENT ON COLUMN health_components.due_ms IS 'When it next regenerates.';
COMMENT ON COLUMN health_components.needs_tending IS 'Whether regeneration has to look at it.';

CREATE TABLE type_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    type      text NOT NULL DEFAULT 'creature'
);
COMMENT ON COLUMN type_components.type IS 'Any word, such as `Skeleton`. `consider` shows it.';

CREATE TABLE weapon_components (
    entity_id       bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    weapon          text,
    damage          integer NOT NULL DEFAULT 4 CONSTRAINT damage_is_not_negative CHECK (damage >= 0),
    crit_chance     double precision NOT NULL DEFAULT 0.05
                        CONSTRAINT crit_chance_is_0_to_1 CHECK (crit_chance BETWEEN 0 AND 1),
    crit_multiplier double precision NOT NULL DEFAULT 2
                        CONSTRAINT crit_multiplier_is_0_to_1000 CHECK (crit_multiplier BETWEEN 0 AND 1000),
    accuracy        double precision NOT NULL DEFAULT 0
                        CONSTRAINT accuracy_is_minus_1_to_1 CHECK (accuracy BETWEEN -1 AND 1),
    range           integer NOT NULL DEFAULT 0 CONSTRAINT range_is_not_negative CHECK (range >= 0)
);
COMMENT ON COLUMN weapon_components.weapon IS
    'What messages call it after "your": `axe`, `teeth`. Null is its name, or `fists` for a creature''s own.';
COMMENT ON COLUMN weapon_components.damage IS 'What an average hit does, before armour.';
COMMENT ON COLUMN weapon_components.crit_chance IS 'The fraction of hits that are critical.';
COMMENT ON COLUMN weapon_components.crit_multiplier IS 'What a critical hit multiplies damage by.';
COMMENT ON COLUMN weapon_components.accuracy IS 'Added to the chance to hit.';
COMMENT ON COLUMN weapon_components.range IS 'How many cells it shoots. Any range at all reaches the next room.';

CREATE TABLE wielder_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    weapon_id bigint REFERENCES entities ON DELETE SET NULL,
    ready_ms  bigint NOT NULL DEFAULT 0
);
CREATE INDEX wielder_by_weapon ON wielder_components (weapon_id) WHERE weapon_id IS NOT NULL;
COMMENT ON COLUMN wielder_components.weapon_id IS 'What it fights with. Cleared when that leaves its hands.';
COMMENT ON COLUMN wielder_components.ready_ms IS 'When it can next shoot.';

CREATE TABLE armour_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    armour    integer NOT NULL DEFAULT 1
);
COMMENT ON COLUMN armour_components.armour IS 'Taken off the damage of each blow.';

-- Due times have no index: the table holds only those who are fighting now.
CREATE TABLE fighting_components (
    entity_id  bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    foe_id     bigint NOT NULL REFERENCES entities ON DELETE CASCADE,
    due_ms     bigint NOT NULL DEFAULT 0,
    flee_ms    bigint NOT NULL DEFAULT 0,
    fled_tick  bigint,
    has_moved  boolean NOT NULL DEFAULT false,
    is_in_step boolean NOT NULL DEFAULT false,
    CONSTRAINT nobody_fights_itself CHECK (foe_id <> entity_id)
) WITH (fillfactor = 70);
CREATE INDEX fighting_by_foe ON fighting_components (foe_id);
COMMENT ON COLUMN fighting_components.foe_id IS 'What it strikes at.';
COMMENT ON COLUMN fighting_components.due_ms IS 'When it next strikes, or while in step, when any one blow falls.';
COMMENT ON COLUMN fighting_components.flee_ms IS 'When it can next try to flee.';
COMMENT ON COLUMN fighting_components.fled_tick IS 'The tick in which it broke away, and so could walk.';
COMMENT ON COLUMN fighting_components.has_moved IS 'Since its last blow, so that it may now be where it cannot fight.';
COMMENT ON COLUMN fighting_components.is_in_step IS 'It strikes every `round_ms` from `due_ms` on.';

-- One row: when blows were last struck. Those in step are due at their first beat after it.
CREATE TABLE engine.last_round (
    is_only   boolean PRIMARY KEY DEFAULT true CHECK (is_only),
    struck_ms bigint NOT NULL DEFAULT -1
);
INSERT INTO engine.last_round DEFAULT VALUES;

CREATE TABLE safe_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE
);

CREATE TABLE arena_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE
);

CREATE TABLE corpse_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    owner_id  bigint REFERENCES entities ON DELETE SET NULL,
    due_ms    bigint NOT NULL DEFAULT 0
);
CREATE INDEX corpse_by_due_time ON corpse_components (due_ms, entity_id);
CREATE INDEX corpse_by_owner ON corpse_components (owner_id) WHERE owner_id IS NOT NULL;
COMMENT ON COLUMN corpse_components.owner_id IS 'The character whose things it holds, and who alone can take them.';
COMMENT ON COLUMN corpse_components.due_ms IS 'When it decays.';

CREATE TABLE shrine_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE
);

CREATE TABLE pilgrim_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    shrine_id bigint REFERENCES entities ON DELETE SET NULL,
    recall_ms bigint NOT NULL DEFAULT 0
);
CREATE INDEX pilgrim_by_shrine ON pilgrim_components (shrine_id) WHERE shrine_id IS NOT NULL;
COMMENT ON COLUMN pilgrim_components.shrine_id IS 'Where it wakes after death. Null is the start room.';
COMMENT ON COLUMN pilgrim_components.recall_ms IS 'When it can next `recall`.';

CREATE TABLE resting_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE
);

CREATE TABLE level_components (
    entity_id        bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    level            integer NOT NULL DEFAULT 1 CONSTRAINT level_is_1_to_1000 CHECK (level BETWEEN 1 AND 1000),
    experience       bigint NOT NULL DEFAULT 0 CONSTRAINT experience_is_not_negative CHECK (experience >= 0),
    health_per_level integer NOT NULL DEFAULT 5
                         CONSTRAINT health_per_level_is_not_negative CHECK (health_per_level >= 0),
    worth            integer CONSTRAINT worth_is_not_negative CHECK (worth >= 0),
    mana_per_level   integer NOT NULL DEFAULT 2 CONSTRAINT mana_per_level_is_not_negative CHECK (mana_per_level >= 0)
);
COMMENT ON COLUMN level_components.level IS 'Rises with experience, and adds to damage.';
COMMENT ON COLUMN level_components.experience IS 'All that it has earned.';
COMMENT ON COLUMN level_components.health_per_level IS 'What each new level adds to `max_health`.';
COMMENT ON COLUMN level_components.worth IS 'The experience for killing it. Null goes by its `max_health`.';
COMMENT ON COLUMN level_components.mana_per_level IS 'What each new level adds to `max_mana`, if it has `mana`.';

CREATE TABLE follower_components (
    entity_id  bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    leader_id  bigint NOT NULL REFERENCES entities ON DELETE CASCADE,
    is_grouped boolean NOT NULL DEFAULT false,
    CONSTRAINT nobody_follows_itself CHECK (leader_id <> entity_id)
);
CREATE INDEX follower_by_leader ON follower_components (leader_id);
COMMENT ON COLUMN follower_components.leader_id IS 'Whom it walks after.';
COMMENT ON COLUMN follower_components.is_grouped IS 'Whether it shares experience with its leader.';

CREATE TABLE combat_rules_components (
    entity_id             bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    round_ms              integer NOT NULL DEFAULT 2000 CHECK (round_ms >= 200),
    hit_chance            double precision NOT NULL DEFAULT 0.8 CHECK (hit_chance BETWEEN 0 AND 1),
    damage_spread         double precision NOT NULL DEFAULT 0.3 CHECK (damage_spread BETWEEN 0 AND 1),
    least_damage          integer NOT NULL DEFAULT 1 CHECK (least_damage >= 0),
    fists                 text NOT NULL DEFAULT 'fists',
    fist_damage           integer NOT NULL DEFAULT 2 CHECK (fist_damage >= 0),
    flee_chance           double precision NOT NULL DEFAULT 0.75 CHECK (flee_chance BETWEEN 0 AND 1),
    players_fight         boolean NOT NULL DEFAULT false,
    regeneration_ms       integer NOT NULL DEFAULT 5000 CHECK (regeneration_ms >= 1000),
    rest_multiplier       integer NOT NULL DEFAULT 4 CHECK (rest_multiplier >= 1),
    recall_ms             integer NOT NULL DEFAULT 60000 CHECK (recall_ms >= 0),
    corpse_ms             integer NOT NULL DEFAULT 180000 CHECK (corpse_ms >= 0),
    player_corpse_ms      integer NOT NULL DEFAULT 1800000 CHECK (player_corpse_ms >= 0),
    waking_health         double precision NOT NULL DEFAULT 0.5 CHECK (waking_health > 0 AND waking_health <= 1),
    experience_per_health double precision NOT NULL DEFAULT 2 CHECK (experience_per_health BETWEEN 0 AND 1000),
    level_step            integer NOT NULL DEFAULT 100 CHECK (level_step > 0),
    max_level             integer NOT NULL DEFAULT 50 CHECK (max_level BETWEEN 1 AND 1000),
    damage_per_level      double precision NOT NULL DEFAULT 0.05 CHECK (damage_per_level BETWEEN 0 AND 1000)
);
COMMENT ON COLUMN combat_rules_components.round_ms IS 'The game time between one fighter''s blows.';
COMMENT ON COLUMN combat_rules_components.hit_chance IS 'The fraction of blows that land.';
COMMENT ON COLUMN combat_rules_components.damage_spread IS 'The fraction by which damage varies either way.';
COMMENT ON COLUMN combat_rules_components.least_damage IS 'What a hit does through any armour.';
COMMENT ON COLUMN combat_rules_components.fists IS 'What those with no weapon fight with.';
COMMENT ON COLUMN combat_rules_components.fist_damage IS 'Its damage. It makes no critical hits.';
COMMENT ON COLUMN combat_rules_components.flee_chance IS 'How likely `flee` is to work.';
COMMENT ON COLUMN combat_rules_components.players_fight IS 'Whether players can attack each other outside arenas.';
COMMENT ON COLUMN combat_rules_components.regeneration_ms IS 'How often the wounded regenerate.';
COMMENT ON COLUMN combat_rules_components.rest_multiplier IS 'What resting multiplies regeneration by.';
COMMENT ON COLUMN combat_rules_components.recall_ms IS 'The wait between one `recall` and the next.';
COMMENT ON COLUMN combat_rules_components.corpse_ms IS 'How long a creature''s corpse lasts.';
COMMENT ON COLUMN combat_rules_components.player_corpse_ms IS 'How long a character''s corpse lasts.';
COMMENT ON COLUMN combat_rules_components.waking_health IS 'The fraction of its health that a character wakes with.';
COMMENT ON COLUMN combat_rules_components.experience_per_health IS 'What a creature is worth, by its `max_health`.';
COMMENT ON COLUMN combat_rules_components.level_step IS 'Leaving level n takes n times this much more experience.';
COMMENT ON COLUMN combat_rules_components.max_level IS 'The highest level that experience brings.';
COMMENT ON COLUMN combat_rules_components.damage_per_level IS 'The fraction that each later level adds to damage.';

-- The rules of a world that sets none.
CREATE TABLE engine.default_combat_rules (LIKE combat_rules_components INCLUDING DEFAULTS, PRIMARY KEY (entity_id));
INSERT INTO engine.default_combat_rules (entity_id) VALUES (0);

INSERT INTO components (name, table_name, play_fields, description) VALUES
    ('health', 'health_components', '{health,shield}', 'It can be fought, hurt and healed.'),
    ('type', 'type_components', '{}', 'What sort of creature it is.'),
    ('weapon', 'weapon_components', '{}', 'It can be wielded. On a creature, it is that creature''s own weapon.'),
    ('wielder', 'wielder_components', '{weapon_id}', 'It wields something.'),
    ('armour', 'armour_components', '{}', 'It protects itself, and whoever wears it.'),
    ('fighting', 'fighting_components', '{}', 'It is in a fight.'),
    ('safe', 'safe_components', '{}', 'Nobody can attack it, or start a fight in it.'),
    ('arena', 'arena_components', '{}', 'A room in which players can attack each other.'),
    ('corpse', 'corpse_components', '{}', 'It decays.'),
    ('shrine', 'shrine_components', '{}', 'A room in which players can `kneel`, to wake there after death.'),
    ('pilgrim', 'pilgrim_components', '{}', 'It has knelt at a shrine, or recalled.'),
    ('resting', 'resting_components', '{}', 'It heals faster, until it moves or fights.'),
    ('level', 'level_components', '{level,experience}', 'It grows with experience.'),
    ('follower', 'follower_components', '{leader_id,is_grouped}', 'It follows another.'),
    ('combat_rules', 'combat_rules_components', '{}', 'Logic: the numbers of combat, set by `world.combat_rules`.');
