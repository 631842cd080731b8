CREATE TABLE accounts (
    id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name          text NOT NULL CONSTRAINT account_name_is_2_to_20_characters CHECK (length(name) BETWEEN 2 AND 20),
    password_hash text NOT NULL,
    role          text NOT NULL DEFAULT 'player'
                      CONSTRAINT role_is_known CHECK (role IN ('player', 'builder', 'moderator', 'admin')),
    character_id  bigint NOT NULL UNIQUE CONSTRAINT character_outlives_its_account REFERENCES entities,
    created_at    timestamptz NOT NULL DEFAULT now()
);
CREATE UNIQUE INDEX one_account_per_name ON accounts (lower(name));

CREATE TABLE player_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE
);

-- The holder of each player, so that finding a room's audience costs the same however much else is in the room.
CREATE TABLE engine.player_places (
    entity_id bigint PRIMARY KEY REFERENCES player_components ON DELETE CASCADE,
    place_id  bigint
);
CREATE INDEX player_by_place ON engine.player_places (place_id, entity_id) WHERE place_id IS NOT NULL;

CREATE TABLE online_components (
    entity_id    bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    epoch        bigint NOT NULL DEFAULT 0,
    leaves_at_ms bigint
);
CREATE INDEX online_by_leaving_time ON online_components (leaves_at_ms) WHERE leaves_at_ms IS NOT NULL;
CREATE INDEX online_by_epoch ON online_components (epoch) WHERE leaves_at_ms IS NULL;
COMMENT ON COLUMN online_components.epoch IS 'Which run of the server the player logged in to.';
COMMENT ON COLUMN online_components.leaves_at_ms IS 'Set while link-dead: the game time at which the body leaves.';

CREATE TABLE offline_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    place_id  bigint REFERENCES entities ON DELETE SET NULL
);
CREATE INDEX offline_by_place ON offline_components (place_id);
COMMENT ON COLUMN offline_components.place_id IS 'Where the character comes back. Null is the start room.';

INSERT INTO components (name, table_name, description) VALUES
    ('player', 'player_components', 'A person sees and acts through it.'),
    ('online', 'online_components', 'A character that is in the world.'),
    ('offline', 'offline_components', 'A character that has left the world with its things, and is nowhere.');
