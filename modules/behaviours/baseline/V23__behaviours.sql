CREATE TABLE mind_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    every_ms  integer NOT NULL DEFAULT 3000 CONSTRAINT period_is_half_a_second_or_more CHECK (every_ms >= 500),
    zone      text,
    due_ms    bigint NOT NULL DEFAULT 0
) WITH (fillfactor = 80);
CREATE INDEX mind_by_zone ON mind_components (zone, due_ms, entity_id);
COMMENT ON COLUMN mind_components.every_ms IS 'How often it decides what to do, on average, in game time.';
COMMENT ON COLUMN mind_components.zone IS 'The zone that it is in, which Rowan keeps up to date.';
COMMENT ON COLUMN mind_components.due_ms IS 'When it next decides.';

CREATE TABLE wanderer_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    chance    double precision NOT NULL DEFAULT 0.15
);
COMMENT ON COLUMN wanderer_components.chance IS 'How likely it is to move each time that it decides.';

CREATE TABLE patrol_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    route     text[] NOT NULL CONSTRAINT route_has_a_room CHECK (cardinality(route) > 0),
    chance    double precision NOT NULL DEFAULT 0.5,
    leg       integer NOT NULL DEFAULT 0 CONSTRAINT leg_is_not_negative CHECK (leg >= 0)
);
COMMENT ON COLUMN patrol_components.route IS 'Keys of rooms, each next to the last, walked round and round.';
COMMENT ON COLUMN patrol_components.chance IS 'How likely it is to walk on each time that it decides.';
COMMENT ON COLUMN patrol_components.leg IS 'Which room of the route it is making for, from 0.';

CREATE TABLE aggressive_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE
);

CREATE TABLE wary_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE
);

CREATE TABLE coward_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    below     double precision NOT NULL DEFAULT 0.3
);
COMMENT ON COLUMN coward_components.below IS 'The fraction of its health under which it flees.';

CREATE TABLE guard_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    direction text NOT NULL,
    pass      text
);
COMMENT ON COLUMN guard_components.direction IS 'The exit that it blocks, spelt in full.';
COMMENT ON COLUMN guard_components.pass IS 'A key or prefab. Whoever is one, or holds one, is let by.';

CREATE TABLE ally_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    side      text NOT NULL DEFAULT ''
);
COMMENT ON COLUMN ally_components.side IS 'Any word. Those with the same one help each other.';

CREATE TABLE scavenger_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    chance    double precision NOT NULL DEFAULT 0.3
);
COMMENT ON COLUMN scavenger_components.chance IS 'How likely it is to take something each time that it decides.';

CREATE TABLE answer_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    speaker   text NOT NULL,
    topics    text[] NOT NULL DEFAULT '{}',
    reply     text NOT NULL
);
CREATE INDEX answer_by_speaker ON answer_components (speaker);
COMMENT ON COLUMN answer_components.speaker IS 'The key or prefab of whoever gives it.';
COMMENT ON COLUMN answer_components.topics IS 'Words that call for it. With none, it is the answer to anything else.';
COMMENT ON COLUMN answer_components.reply IS 'What is said.';

INSERT INTO components (name, table_name, play_fields, description) VALUES
    ('mind', 'mind_components', '{}', 'When it acts. Comes by itself with any behaviour that needs it.'),
    ('wanderer', 'wanderer_components', '{}', 'It roams, within its zone.'),
    ('patrol', 'patrol_components', '{leg}', 'It walks a route.'),
    ('aggressive', 'aggressive_components', '{}', 'It attacks a player on sight.'),
    ('wary', 'wary_components', '{}', 'Unarmed, it runs from an armed player. Otherwise it attacks.'),
    ('coward', 'coward_components', '{}', 'It flees from a fight when badly hurt.'),
    ('guard', 'guard_components', '{}', 'It blocks one exit of the room that it is in.'),
    ('ally', 'ally_components', '{}', 'It joins the fight when one of its side is attacked.'),
    ('scavenger', 'scavenger_components', '{}', 'It picks up what lies about, if it is a carrier.'),
    ('answer', 'answer_components', '{}', 'Logic: one reply to `ask … about …`.');
