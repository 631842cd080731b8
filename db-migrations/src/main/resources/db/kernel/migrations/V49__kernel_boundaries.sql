ALTER TABLE staff_verbs ADD is_everyday boolean NOT NULL DEFAULT false;
COMMENT ON COLUMN staff_verbs.is_everyday IS 'Players may type its word in play, so their refusal does not name staff.';
