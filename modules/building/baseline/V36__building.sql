CREATE TABLE zone_grants (
    account_id bigint REFERENCES accounts ON DELETE CASCADE,
    zone       text,
    PRIMARY KEY (account_id, zone)
);
COMMENT ON TABLE zone_grants IS 'Where each builder and moderator may build. Admins need no row.';

-- A list of what is allowed, so that a new component is closed until someone has thought about it.
CREATE TABLE game.buildable (
    component  text PRIMARY KEY REFERENCES components (name) ON DELETE CASCADE ON UPDATE CASCADE,
    least_role text NOT NULL CHECK (least_role IN ('builder', 'moderator', 'admin')),
    key_fields text[] NOT NULL DEFAULT '{}'
);
COMMENT ON TABLE game.buildable IS 'The components that staff may change in the game or the console.';
COMMENT ON COLUMN game.buildable.key_fields IS
    'Fields that hold keys or zones which must be granted, besides those whose names end in `_id`.';

INSERT INTO game.buildable (component, least_role)
SELECT unnest(ARRAY[
    'acceleration', 'adjective', 'aggressive', 'ally', 'answer', 'arena', 'armour', 'board', 'carrier', 'containable',
    'container', 'country', 'coward', 'dark', 'description', 'drinkable', 'driver', 'eatable', 'guard', 'health',
    'instance', 'level', 'light', 'lockable', 'mana', 'mind', 'name', 'notable', 'noun', 'obstacle', 'openable',
    'patch', 'patrol', 'portal', 'position', 'potency', 'presence', 'readable', 'room', 'safe', 'scavenger', 'scenery',
    'shrine', 'skilled', 'spawner', 'switchable', 'takeable', 'terrain', 'travel', 'trigger', 'type', 'value_changer',
    'velocity', 'wanderer', 'wary', 'weapon', 'wearable', 'zone']), 'builder'
UNION ALL
-- Each of these can make money.
SELECT unnest(ARRAY['pile', 'purse', 'quest', 'shop', 'valuable', 'ware']), 'admin';

UPDATE game.buildable SET key_fields = ARRAY[field]
FROM (VALUES ('answer', 'speaker'), ('patrol', 'route'), ('presence', 'places'), ('spawner', 'place'),
             ('trigger', 'subject'), ('ware', 'shop')) AS keyed (name, field)
WHERE component = name;

-- What `undo` needs. The latest 100 of each builder are kept.
CREATE TABLE engine.build_steps (
    account_id bigint REFERENCES accounts ON DELETE CASCADE,
    number     bigint GENERATED ALWAYS AS IDENTITY,
    summary    text NOT NULL,
    granted    text[] NOT NULL, -- the keys for which the step needed a grant
    earlier    jsonb NOT NULL,  -- by key, what had been said outside files before the step
    later      jsonb NOT NULL,  -- by key, a digest of what every source said after it
    spilled    bigint[] NOT NULL DEFAULT '{}', -- what fell out of the thing that it destroyed
    spilled_to bigint,
    PRIMARY KEY (account_id, number)
);
