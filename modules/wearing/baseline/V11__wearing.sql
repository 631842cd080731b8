CREATE TABLE wearable_components (
    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    slot      text NOT NULL DEFAULT 'body',
    is_worn   boolean NOT NULL DEFAULT false
);
COMMENT ON COLUMN wearable_components.slot IS 'Any word, such as `head` or `feet`. One thing is worn in each.';
COMMENT ON COLUMN wearable_components.is_worn IS 'Whether its holder wears it. Moving it takes it off.';

INSERT INTO components (name, table_name, play_fields, description) VALUES
    ('wearable', 'wearable_components', '{is_worn}', 'It can be worn.');
