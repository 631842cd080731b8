CREATE TABLE social_components (
    entity_id    bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    name         game.command_word NOT NULL UNIQUE,
    alone        text,
    alone_others text,
    aimed        text,
    aimed_target text,
    aimed_others text,
    self         text,
    self_others  text,
    is_enabled   boolean NOT NULL DEFAULT true
);
COMMENT ON COLUMN social_components.name IS 'What players type. A null message is that of the built-in social, if any.';
COMMENT ON COLUMN social_components.alone IS 'What the actor reads when it is aimed at nobody.';
COMMENT ON COLUMN social_components.alone_others IS 'What onlookers read then.';
COMMENT ON COLUMN social_components.aimed IS 'What the actor reads when it is aimed at someone or something.';
COMMENT ON COLUMN social_components.aimed_target IS 'What the target reads then.';
COMMENT ON COLUMN social_components.aimed_others IS 'What onlookers read then.';
COMMENT ON COLUMN social_components.self IS 'What the actor reads when it is aimed at themself.';
COMMENT ON COLUMN social_components.self_others IS 'What onlookers read then.';
COMMENT ON COLUMN social_components.is_enabled IS 'False takes it away, even if it is built in.';

INSERT INTO components (name, table_name, description) VALUES
    ('social', 'social_components', 'A gesture, such as `smile`, that players make by typing its name.');
