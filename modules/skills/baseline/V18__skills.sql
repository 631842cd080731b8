CREATE TABLE mana_components (
    entity_id    bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    mana         integer NOT NULL,
    max_mana     integer NOT NULL,
    regen_ms     integer DEFAULT 3000 CONSTRAINT regen_ms_is_positive CHECK (regen_ms > 0),
    regen_due_ms bigint NOT NULL DEFAULT -1,
    CONSTRAINT mana_is_within_bounds CHECK (mana BETWEEN 0 AND max_mana)
);
CREATE INDEX mana_by_due_time ON mana_components (regen_due_ms) WHERE mana < max_mana AND regen_ms IS NOT NULL;
COMMENT ON COLUMN mana_components.mana IS 'What it has to spend. Left out, it is full.';
COMMENT ON COLUMN mana_components.max_mana IS 'The most that it can have. Left out, it follows `mana`.';
COMMENT ON COLUMN mana_components.regen_ms IS 'The game time in which one point comes back. Null is never.';
COMMENT ON COLUMN mana_components.regen_due_ms IS 'When the next point comes back; -1 is one period from now.';

CREATE DOMAIN game.spoken_name AS text
    CONSTRAINT name_is_up_to_40_small_letters_and_spaces CHECK (VALUE ~ '^[a-z]+( [a-z]+)*$' AND length(VALUE) <= 40);
CREATE DOMAIN game.points AS integer CONSTRAINT points_are_0_to_a_million CHECK (VALUE BETWEEN 0 AND 1000000);

CREATE TABLE skill_components (
    entity_id   bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    name        game.spoken_name NOT NULL UNIQUE,
    description text NOT NULL DEFAULT '',
    target      text NOT NULL DEFAULT 'self'
                    CONSTRAINT target_is_self_friend_foe_or_foes CHECK (target IN ('self', 'friend', 'foe', 'foes')),
    cost        game.points NOT NULL DEFAULT 0,
    cooldown_ms bigint NOT NULL DEFAULT 2000 CONSTRAINT cooldown_is_not_negative CHECK (cooldown_ms >= 0),
    reach       game.points NOT NULL DEFAULT 1,
    message     text,
    others      text
);
COMMENT ON COLUMN skill_components.name IS 'What players type. Its key is `skill/` and this, with hyphens for spaces.';
COMMENT ON COLUMN skill_components.description IS 'Its line in `skills`.';
COMMENT ON COLUMN skill_components.target IS '`self`, `friend`, `foe`, or `foes` for all who are fighting its user.';
COMMENT ON COLUMN skill_components.cost IS 'In mana.';
COMMENT ON COLUMN skill_components.cooldown_ms IS 'The game time before its user can use it again.';
COMMENT ON COLUMN skill_components.reach IS 'How many cells it carries in open country.';
COMMENT ON COLUMN skill_components.message IS 'What its user reads. Null is plain wording.';
COMMENT ON COLUMN skill_components.others IS 'What its target and onlookers read. Null is plain wording.';

CREATE TABLE potency_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    damage    game.points NOT NULL DEFAULT 0,
    healing   game.points NOT NULL DEFAULT 0,
    mana      game.points NOT NULL DEFAULT 0,
    growth    numeric NOT NULL DEFAULT 0 CONSTRAINT growth_is_0_to_10 CHECK (growth BETWEEN 0 AND 10),
    applies   text[] NOT NULL DEFAULT '{}',
    cures     text[] NOT NULL DEFAULT '{}'
);
COMMENT ON COLUMN potency_components.damage IS 'The harm that it does at once.';
COMMENT ON COLUMN potency_components.healing IS 'The health that it gives back at once.';
COMMENT ON COLUMN potency_components.mana IS 'The mana that it gives back at once.';
COMMENT ON COLUMN potency_components.growth IS 'The fraction that each of its user''s levels after the first adds.';
COMMENT ON COLUMN potency_components.applies IS 'The names of the timed effects that it starts.';
COMMENT ON COLUMN potency_components.cures IS 'The names of the timed effects that it ends.';

CREATE TABLE effect_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    name      game.spoken_name NOT NULL UNIQUE,
    lasts_ms  bigint NOT NULL DEFAULT 30000 CONSTRAINT effect_lasts_a_second_or_more CHECK (lasts_ms >= 1000),
    every_ms  bigint NOT NULL DEFAULT 3000 CONSTRAINT pulses_are_a_second_or_more_apart CHECK (every_ms >= 1000),
    damage    game.points NOT NULL DEFAULT 0,
    healing   game.points NOT NULL DEFAULT 0,
    modifiers jsonb NOT NULL DEFAULT '{}',
    begins    text,
    ends      text
);
COMMENT ON COLUMN effect_components.name IS 'What `effects` shows. Its key is `effect/` and this.';
COMMENT ON COLUMN effect_components.lasts_ms IS 'In game time.';
COMMENT ON COLUMN effect_components.every_ms IS 'The game time between its pulses.';
COMMENT ON COLUMN effect_components.damage IS 'The harm of each pulse.';
COMMENT ON COLUMN effect_components.healing IS 'The health that each pulse gives back.';
COMMENT ON COLUMN effect_components.modifiers IS 'What it adds to each stat, such as `{"armour": 2, "haste": 0.25}`.';
COMMENT ON COLUMN effect_components.begins IS 'What its bearer reads when it starts. Null is plain wording.';
COMMENT ON COLUMN effect_components.ends IS 'What its bearer reads when it ends. Null is plain wording.';

CREATE TABLE skilled_components (
    entity_id   bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    skills      text[] NOT NULL DEFAULT '{}',
    eagerness   numeric NOT NULL DEFAULT 0.25 CONSTRAINT eagerness_is_0_to_1 CHECK (eagerness BETWEEN 0 AND 1),
    heals_below numeric NOT NULL DEFAULT 0.5 CONSTRAINT heals_below_is_0_to_1 CHECK (heals_below BETWEEN 0 AND 1)
);
COMMENT ON COLUMN skilled_components.skills IS 'The names of the skills that it knows, besides those of its calling.';
COMMENT ON COLUMN skilled_components.eagerness IS 'The chance, each second of a fight, that a creature uses one.';
COMMENT ON COLUMN skilled_components.heals_below IS 'The fraction of its health below which a creature heals itself.';

CREATE TABLE calling_components (
    entity_id   bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    name        text NOT NULL UNIQUE CONSTRAINT name_is_2_to_20_small_letters CHECK (name ~ '^[a-z]{2,20}$'),
    description text NOT NULL DEFAULT '',
    learns      jsonb NOT NULL DEFAULT '{}',
    list_order  integer NOT NULL DEFAULT 100
);
COMMENT ON COLUMN calling_components.name IS 'What players type, and the name of its prefab.';
COMMENT ON COLUMN calling_components.description IS 'Its line in the list of callings.';
COMMENT ON COLUMN calling_components.learns IS 'The level at which each skill is learnt, such as `{"bash": 1}`.';
COMMENT ON COLUMN calling_components.list_order IS 'Lower is listed earlier. The first calling is the default.';

INSERT INTO components (name, table_name, play_fields, description) VALUES
    ('mana', 'mana_components', '{mana,regen_due_ms}', 'It has mana to spend on skills.'),
    ('skill', 'skill_components', '{}', 'Logic: a spell or skill. Its potency says what it does.'),
    ('potency', 'potency_components', '{}', 'What a skill, a food or a drink does to whoever receives it.'),
    ('effect', 'effect_components', '{}', 'Logic: a kind of timed effect, such as poison.'),
    ('skilled', 'skilled_components', '{}', 'It knows skills and, unless a player runs it, uses them in fights.'),
    ('calling', 'calling_components', '{}', 'This prefab is one that players can choose.');

-- What effects may modify. A system reads one with game.modifier.
CREATE TABLE game.stats (
    name        text PRIMARY KEY,
    is_fraction boolean NOT NULL DEFAULT false -- shown as a percentage
);
INSERT INTO game.stats VALUES ('damage', false), ('armour', false), ('hit_chance', true), ('haste', true);

CREATE TABLE game.active_effects (
    bearer_id bigint REFERENCES entities ON DELETE CASCADE,
    effect_id bigint REFERENCES effect_components ON DELETE CASCADE,
    source_id bigint REFERENCES entities ON DELETE SET NULL, -- who is credited with its pulses
    pulse_ms  bigint, -- the next pulse; null if it has none
    ends_ms   bigint NOT NULL,
    PRIMARY KEY (bearer_id, effect_id)
);
CREATE INDEX active_effects_by_due_time ON game.active_effects (least(pulse_ms, ends_ms));
CREATE INDEX active_effects_by_effect ON game.active_effects (effect_id);
CREATE INDEX active_effects_by_source ON game.active_effects (source_id);

-- A row stays when its time has passed, so a cooldown needs no timer.
CREATE TABLE game.cooldowns (
    user_id  bigint REFERENCES entities ON DELETE CASCADE,
    skill_id bigint REFERENCES skill_components ON DELETE CASCADE,
    ready_ms bigint NOT NULL,
    PRIMARY KEY (user_id, skill_id)
);
CREATE INDEX cooldowns_by_skill ON game.cooldowns (skill_id);

-- What an entity's timed effects add to a stat. It is defined here so that any repeatable file can call it.
CREATE FUNCTION game.modifier(entity bigint, stat text) RETURNS numeric LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT coalesce(sum((modifiers ->> stat)::numeric), 0)
            FROM game.active_effects JOIN effect_components ON entity_id = effect_id WHERE bearer_id = entity);
END $$;
