-- Copied out of the manifest, which is slow to read, since signing up and setting a prompt need it.
ALTER TABLE engine.modules ADD session jsonb GENERATED ALWAYS AS (manifest -> 'session') STORED;

-- engine.sign_up_choices has taken its place.
DROP FUNCTION IF EXISTS game.calling_or_default(text);
