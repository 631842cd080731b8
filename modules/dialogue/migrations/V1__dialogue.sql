-- Nodes are named by key and not by id, so that a builder can write a conversation in any order.
CREATE TABLE dialogue_node_components (
    entity_id  bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    line       text NOT NULL DEFAULT '' CONSTRAINT line_is_at_most_4000_characters CHECK (length(line) <= 4000),
    speaker    text,
    priority   integer NOT NULL DEFAULT 0,
    goes_to    text,
    otherwise  text,
    conditions jsonb NOT NULL DEFAULT '[]',
    effects    jsonb NOT NULL DEFAULT '[]',
    is_enabled boolean NOT NULL DEFAULT true
);
CREATE INDEX dialogue_node_by_speaker ON dialogue_node_components (speaker);
CREATE TRIGGER with_group_of_entity_id BEFORE INSERT OR UPDATE OF entity_id ON dialogue_node_components
FOR EACH ROW EXECUTE FUNCTION engine.add_to_group('other', 'entity_id');
COMMENT ON COLUMN dialogue_node_components.line IS 'What the speaker says. In round brackets, it is narration.';
COMMENT ON COLUMN dialogue_node_components.speaker IS 'A key or a prefab with which a conversation may begin here.';
COMMENT ON COLUMN dialogue_node_components.priority IS 'Of a speaker''s first nodes, the highest is tried first.';
COMMENT ON COLUMN dialogue_node_components.goes_to IS 'The node that follows at once, if this one has no choices.';
COMMENT ON COLUMN dialogue_node_components.otherwise IS 'The node that is used in its place if its conditions fail.';
COMMENT ON COLUMN dialogue_node_components.conditions IS 'All must hold for it to be reached.';
COMMENT ON COLUMN dialogue_node_components.effects IS 'They run after its line, each time that it is reached.';
COMMENT ON COLUMN dialogue_node_components.is_enabled IS 'If false, it is as if its conditions had failed.';

CREATE TABLE dialogue_choice_components (
    entity_id  bigint PRIMARY KEY REFERENCES engine.other_entities ON DELETE CASCADE,
    node       text NOT NULL,
    list_order integer NOT NULL DEFAULT 0,
    text       text NOT NULL CONSTRAINT choice_is_one_line_of_1_to_300_characters
                   CHECK (length(text) >= 1 AND length(text) <= 300 AND strpos(text, E'\n') = 0),
    goes_to    text,
    conditions jsonb NOT NULL DEFAULT '[]',
    effects    jsonb NOT NULL DEFAULT '[]',
    is_enabled boolean NOT NULL DEFAULT true
);
CREATE INDEX dialogue_choice_by_node ON dialogue_choice_components (node);
CREATE TRIGGER with_group_of_entity_id BEFORE INSERT OR UPDATE OF entity_id ON dialogue_choice_components
FOR EACH ROW EXECUTE FUNCTION engine.add_to_group('other', 'entity_id');
COMMENT ON COLUMN dialogue_choice_components.node IS 'The key of the node that offers it.';
COMMENT ON COLUMN dialogue_choice_components.list_order IS 'Lower is listed first.';
COMMENT ON COLUMN dialogue_choice_components.text IS 'What the player says. In round brackets, it is not spoken.';
COMMENT ON COLUMN dialogue_choice_components.goes_to IS 'The node that it leads to. With none, the conversation ends.';
COMMENT ON COLUMN dialogue_choice_components.conditions IS 'All must hold when it is offered, and when it is chosen.';
COMMENT ON COLUMN dialogue_choice_components.effects IS 'They run when it is chosen.';
COMMENT ON COLUMN dialogue_choice_components.is_enabled IS 'If false, it is not offered.';
