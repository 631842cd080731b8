ALTER TABLE potency_components ADD conditions jsonb NOT NULL DEFAULT '[]', ADD effects jsonb NOT NULL DEFAULT '[]';
COMMENT ON COLUMN potency_components.conditions IS 'What the `world.if_` functions return. `effects` needs them all.';
COMMENT ON COLUMN potency_components.effects IS 'What the `world.then_` functions return, in order.';

-- Each gains arguments, and a call would fit both forms.
DROP FUNCTION IF EXISTS world.potency(text, integer, integer, integer, text[], text[], numeric);
DROP FUNCTION IF EXISTS world.skill(
    text, text, text, integer, interval, integer, integer, integer, integer, text[], text[], numeric, text, text);
