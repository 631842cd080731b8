ALTER TABLE quest_components ADD effects jsonb NOT NULL DEFAULT '[]';
COMMENT ON COLUMN quest_components.effects IS 'Part of the reward: what the `world.then_` functions return, in order.';

-- It gains an argument, and a call would fit both forms.
DROP FUNCTION IF EXISTS world.quest(text, text, jsonb, jsonb[], text[], integer, integer, text[]);
