ALTER TABLE serving_components ADD is_owner_muted boolean NOT NULL DEFAULT false;
COMMENT ON COLUMN serving_components.is_owner_muted IS 'Whether its owner was muted when that was last checked.';
CREATE INDEX serving_the_muted ON serving_components (entity_id) WHERE is_owner_muted;
