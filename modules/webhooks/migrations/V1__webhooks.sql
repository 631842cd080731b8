CREATE TABLE webhook_components (
    entity_id bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    name      text NOT NULL UNIQUE,
    format    text NOT NULL DEFAULT 'discord',
    channels  text[] NOT NULL DEFAULT '{}',
    events    jsonb NOT NULL DEFAULT '{}'
);
CREATE TRIGGER with_group_of_entity_id BEFORE INSERT OR UPDATE OF entity_id ON webhook_components
FOR EACH ROW EXECUTE FUNCTION engine.add_to_group('other', 'entity_id');

COMMENT ON COLUMN webhook_components.name IS 'Also the name of the endpoint that holds its URL.';
COMMENT ON COLUMN webhook_components.format IS '`discord` or `json`.';
COMMENT ON COLUMN webhook_components.channels IS 'The channels whose every line is posted.';
COMMENT ON COLUMN webhook_components.events IS 'By kind of event, the words that are posted.';
